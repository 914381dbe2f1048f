//! Rosters, answers and sets, as people really save them.

use mazewright_class::{
    Assignment, ClassError, ClassSet, Handed, Language, MarkRow, Question, Roster, Standing,
};
use rust_xlsxwriter::Workbook;

fn labels(roster: impl AsRef<[u8]>) -> Result<Vec<String>, ClassError> {
    Ok(Roster::read(roster.as_ref())?
        .students
        .iter()
        .map(mazewright_class::Student::label)
        .collect())
}

fn set_for(roster: &str) -> ClassSet {
    ClassSet::make(
        &Assignment::default(),
        Roster::read(roster.as_bytes()).unwrap().students,
    )
    .unwrap()
}

fn workbook(sheets: &[&[&[&str]]]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for rows in sheets {
        let sheet = workbook.add_worksheet();
        for (row, cells) in (0..).zip(*rows) {
            for (column, &cell) in (0..).zip(*cells) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_roster_reads_alike_however_it_is_saved() {
    for text in [
        "Ann Lee\n张三",
        "\u{feff}\r\n Ann  Lee \r\n\r\n张三\r\n",
        "Ann Lee\r张三\r",
        "CS101 Fall 2027\nAnn Lee\n张三\n",
        "Student Names\nAnn Lee\nStudent Names\n张三\n共2人",
        "Ann Lee、张三",
        "Class 3B\n\nAnn Lee\n张三\n",
        "一班名单\n姓名\nAnn Lee\n张三\n",
        "Students\nEmail;NAME\na@example.org;\"Ann Lee\"\n;张三\n",
        "Last name,First name\nLee,Ann\n,张三\n",
        "Ann Lee,,\n,,\n张三,,\n",
        "\tAnn Lee\n\t张三\n",
    ] {
        assert_eq!(labels(text).unwrap(), ["Ann Lee", "张三"], "{text:?}");
    }
    let with_ids = ["Ann Lee (2027001)", "张三 (2027002)"];
    for text in [
        "2027001 Ann Lee\n2027002 张三",
        "Ann Lee\t2027001\n张三\t2027002",
        "序号，学号，姓名\n1，2027001，Ann Lee\n2，2027002，张三",
        "```csv\nAnn Lee,2027001.0\n张三,2027002.0\n```",
        "Ann Lee 2027001\n张三2027002",
        "Ann Lee,2027001,85\n张三,2027002,90\nTotal,,175",
        "1,2027001,Ann Lee\n2,2027002,张三",
    ] {
        assert_eq!(labels(text).unwrap(), with_ids, "{text:?}");
    }
    let rows: &[&[&str]] = &[
        &["Week 3"],
        &[],
        &["", "Student ID", "Name"],
        &["", "2027001", "Ann Lee"],
        &["", "2027002", "张三"],
    ];
    assert_eq!(labels(workbook(&[&[], rows])).unwrap(), with_ids);
    assert_eq!(labels("Lee, Ann\nBo").unwrap(), ["Lee, Ann", "Bo"]);
    assert_eq!(
        labels("Name\nLee, Ann\nChen, Bo").unwrap(),
        ["Lee, Ann", "Chen, Bo"]
    );
    assert_eq!(
        labels("学号 姓名\n7 班超\n8 张三").unwrap(),
        ["班超 (7)", "张三 (8)"]
    );
    assert_eq!(labels("班超\n张三").unwrap(), ["班超", "张三"]);
    assert_eq!(labels("鲁班\n李四").unwrap(), ["鲁班", "李四"]);
    assert_eq!(
        labels("高一3班\n张三1\n李四\n王五").unwrap(),
        ["张三1", "李四", "王五"]
    );
    let in_gbk = b"\xd0\xd5\xc3\xfb\r\n\xd5\xc5\xc8\xfd\r\n\xc0\xee\xcb\xc4\r\n";
    assert_eq!(labels(in_gbk).unwrap(), ["张三", "李四"]);
}

#[test]
fn an_unclear_roster_is_refused_with_the_row() {
    let rows = [1, 4];
    assert_eq!(
        labels("Ann\n\nBo\nann"),
        Err(ClassError::SameStudent {
            name: "ann".into(),
            rows
        })
    );
    assert_eq!(
        labels("Ann\tLee\nBo\tChen"),
        Err(ClassError::WhichNameColumn { row: 1 })
    );
    assert_eq!(
        labels("Name,ID\nAnn,1\n,2"),
        Err(ClassError::NoName { row: 3 })
    );
    assert_eq!(
        labels("x".repeat(101)),
        Err(ClassError::NameTooLong { row: 1, most: 100 })
    );
    assert_eq!(
        labels("Ann\n\"Bo\nCy"),
        Err(ClassError::BrokenName { row: 2 })
    );
    assert_eq!(
        labels("张三,男\n李四,女"),
        Err(ClassError::WhichNameColumn { row: 1 })
    );
    assert_eq!(labels("Name\n"), Err(ClassError::NoStudents));
    assert_eq!(
        labels(b"\xd0\xcf\x11\xe0\0\0"),
        Err(ClassError::NotASpreadsheet)
    );
    assert_eq!(
        labels(b"PK\x03\x04 and no more"),
        Err(ClassError::NotASpreadsheet)
    );
    let two = labels(workbook(&[&[&["Ann"]], &[&["Bo"]]]));
    assert!(matches!(two, Err(ClassError::SeveralSheets { .. })));
}

#[test]
fn a_file_goes_to_the_student_that_it_names() {
    let set =
        set_for("Name,ID\nAnn,2\nAnn Lee,7\nZoë,\n张三,2027001\n张三丰,2027002\n张三,2027003");
    for (file, expected) in [
        ("ann.TXT", &[0][..]),
        ("Ann_Lee_hw2.txt", &[1]),
        ("Lee, Ann.txt", &[1]),
        ("annlee", &[1]),
        ("leeann_1234_5678_hw.txt", &[1]),
        ("Ann Lee_8841_assignsubmission_file_/out.txt", &[1]),
        ("Zoe\u{308}.txt", &[2]),
        ("2027001.txt", &[3]),
        ("张三丰作业.txt", &[4]),
        ("2027003张三.txt", &[5]),
        ("张三.txt", &[3, 5]),
        ("2027001_Zoë.txt", &[2, 3]),
        ("Joanna.txt", &[]),
        ("三张.txt", &[]),
        ("homework 2.txt", &[]),
    ] {
        let marks = set.mark(&[Handed::file(file, b"RRDD")]);
        let owner = marks
            .students
            .iter()
            .position(|mark| !mark.answers.is_empty());
        let found = owner.map_or_else(|| marks.strays[0].candidates.clone(), |place| vec![place]);
        assert_eq!(found, expected, "{file}");
    }
}

#[test]
fn a_strangers_answer_is_listed_and_nobody_elses() {
    let set = set_for("Name,ID\nLi Ming,00001\nMing Li,00003");
    let lines = "Lee Ming:\n(1,1) (1,2)\nLi Ming:\nZed: RRDD\nMing Li: No path\n2027009 王五: RD";
    let mut answers = set.read_answers("all.csv", lines.as_bytes(), None).unwrap();
    answers.extend(["Zed hw3.txt", "Ming Li hw1.txt"].map(|file| Handed::file(file, b"No path")));
    let rows = set.report(&answers, Language::English);
    let strays: Vec<_> = rows[2..].iter().map(|stray| &stray.name).collect();
    assert_eq!(strays, ["Lee Ming", "Zed", "2027009 王五", "Zed hw3"]);
    assert_eq!(rows[0].standing, Some(Standing::Missing));
    assert_eq!(rows[1].sources, ["all.csv:5", "Ming Li hw1.txt"]);

    answers[1].owner = Some(0);
    assert_eq!(
        set.report(&answers, Language::English)[0].standing,
        Some(Standing::Wrong)
    );
}

#[test]
fn nobody_fails_for_a_file_that_may_be_anothers() {
    let set = set_for("Name,ID\n张三,\nMay,\nAnn Lee,1\nAnn Lee,3\nBo,2027\nCy,");
    let files = [
        "张三丰.txt",
        "Zed homework 3 May.txt",
        "Ann Lee hw3.txt",
        "scan 2027-01-04.txt",
        "Cy_hw3.txt",
    ];
    let marks = set.mark(&files.map(|file| Handed::file(file, b"No path")));
    let standings: Vec<_> = marks
        .students
        .iter()
        .map(|mark| mark.finding.standing())
        .collect();
    let expected = [
        &[Standing::Doubtful; 2][..],
        &[Standing::Missing; 3],
        &[Standing::Wrong],
    ];
    assert_eq!(standings, expected.concat());
    assert_eq!(marks.strays.len(), 2);
}

#[test]
fn a_spreadsheet_of_answers_reads_alike_however_it_is_saved() {
    let set = set_for("Name,ID\nAnn Lee,2027001\n张三,2027002\nBo,2027003");
    let [ann, zhang] = [0, 1].map(|place| set.sheets[place].written_key(Question::Path));
    let standings = |bytes: &[u8], column| {
        let marks = set.mark(&set.read_answers("all.csv", bytes, column)?);
        assert_eq!(marks.strays, []);
        Ok(marks
            .students
            .iter()
            .map(|mark| mark.finding.standing())
            .collect::<Vec<_>>())
    };
    let expected = Ok(vec![Standing::Passed, Standing::Passed, Standing::Missing]);
    for text in [
        format!(
            "name,answer\nAnn Lee,\"{ann}\"\n张三,\"{}\"\nBo,\n",
            zhang.replace(' ', "\n")
        ),
        format!("Ann Lee,{ann}\n张三,{zhang}\n"),
        format!("Week 3\r\n\r\nann lee: {ann}\r\n张三: {zhang}\r\n"),
        format!("提交时间;答案;姓名\n9:30;{ann};Ann Lee\n9:41;{zhang};张三\n"),
        format!("Ann Lee: Answer: {ann}\n张三：路径：{zhang}"),
        format!(
            "Ann Lee:\n{}\n张三：{}",
            ann.replace(' ', "\n"),
            zhang.replacen(' ', "\n", 1)
        ),
        format!("Ann Lee,{ann}\n张三: {zhang}"),
        format!("Ann Lee: here it is\nMy path: {ann}\nBo:\n张三: {zhang}"),
        format!("Name,Answer\nAnn Lee,\"Bo: thanks\n{ann}\"\n张三,\"{zhang}\""),
        format!("Ann Lee;Answer;{ann}\n张三;Path;{zhang}"),
        format!("1、您的姓名：\t答案\nAnn Lee\t{ann}\n张三\t{zhang}\n"),
        format!("2027001\t{ann}\n2027002\t{zhang}\n"),
        format!("Your name\tThe way out\nAnn Lee\t{ann}\n张三\t{zhang}\n"),
    ] {
        assert_eq!(standings(text.as_bytes(), None), expected, "{text}");
    }
    let unclear = workbook(&[&[
        &["Name", "Q1", "Q2"],
        &["Ann Lee", "yes", &ann],
        &["张三", "no", &zhang],
    ]]);
    let headings = vec!["Q1".into(), "Q2".into()];
    assert_eq!(
        standings(&unclear, None),
        Err(ClassError::WhichAnswerColumn { headings })
    );
    assert_eq!(standings(&unclear, Some("q2")), expected);
    assert_eq!(
        standings(b"name,answer\nCy,RRDD", None),
        Err(ClassError::NoKnownStudent)
    );
}

#[test]
fn names_stay_text_in_a_page_and_a_spreadsheet() {
    let mut set = set_for("Name\tID\n=1+1\t007\n<script>x</script>\t202700000000000001\na;@b\t42");
    set.title = "</title><img>".into();
    for html in [set.sheets_as_html(), set.key_as_html()] {
        assert!(
            html.contains("&lt;script&gt;") && !html.contains("<script") && !html.contains("<img")
        );
    }
    let csv = String::from_utf8(MarkRow::as_csv(
        &set.report(&[], Language::English),
        Language::English,
    ))
    .unwrap();
    for cells in [
        r#""'=1+1","'007""#,
        r#""'202700000000000001""#,
        r#""a;@b","42""#,
    ] {
        assert!(csv.contains(cells), "{csv}");
    }
    assert_eq!(ClassSet::from_file(&set.to_file()), Ok(set));
}

#[test]
fn a_set_of_version_1_opens_whole_and_a_damaged_one_not_at_all() {
    let file = include_str!("../../../../testdata/class/version-1.mazewright-class");
    let set = ClassSet::from_file(&file.replace('\n', "\r\n")).unwrap();
    let names: Vec<_> = set
        .sheets
        .iter()
        .map(|sheet| sheet.student.label())
        .collect();
    assert_eq!(names, ["Ann Lee (2027001)", "张三 (2027002)"]);
    assert_eq!(
        (&*set.title, set.question, set.seed),
        ("Week 3", Question::Stack, 4)
    );
    for sheet in &set.sheets {
        let stack: Vec<_> = sheet
            .key
            .stack
            .iter()
            .copied()
            .map(crate::student::cell)
            .collect();
        assert_eq!(stack, crate::student::backtrack(sheet).stacks[15]);
    }
    for end in 0..file.trim_end().len() {
        assert!(ClassSet::from_file(&file[..end]).is_err(), "{end}");
    }
    let refusal = |from, to| ClassSet::from_file(&file.replacen(from, to, 1)).unwrap_err();
    assert_eq!(
        refusal("class 1", "class 2"),
        ClassError::NewerSet { version: 2 }
    );
    assert_eq!(refusal("&c=", "&c=A"), ClassError::DamagedSet { line: 7 });
}

#[test]
fn a_written_roster_reads_as_the_same_students() {
    for roster in [
        "Name\tID\nLee, Ann, Jr\t007\n\"\"\"Bo\"\" B\"\t\nClass Jones\t1",
        "Name\nClass Jones\nWeek\n张三",
        "Lee, Ann\nBo, Cy",
        "2027001\n2027002",
    ] {
        let students = Roster::read(roster.as_bytes()).unwrap().students;
        for language in [
            Language::English,
            Language::Simplified,
            Language::Traditional,
        ] {
            let text = Roster::write(students.iter(), language);
            assert_eq!(
                Roster::read(text.as_bytes()).unwrap().students,
                students,
                "{text}"
            );
        }
    }
}

#[test]
fn a_file_is_one_answer_or_everyones() {
    let set = set_for("Ann\nBo\nCy");
    let both = "Name,Answer\nAnn,RRDD\nBo,DDRR";
    for (path, text, expected) in [
        ("Ann.txt", "RRDD", &["Ann.txt"][..]),
        ("Ann.txt", "Bo: thanks\nCy: too\nRRDD", &["Ann.txt"]),
        ("Ann.csv", "Name,Answer\nAnn,RRDD", &["Ann.csv"]),
        (
            "Ann's class.csv",
            both,
            &["Ann's class.csv:2", "Ann's class.csv:3"],
        ),
        ("all.txt", "Cy: RRDD", &["all.txt:1"]),
        ("all.txt", "Ann：124步", &["all.txt:1"]),
        ("all.csv", "Ann,R12D10", &["all.csv:1"]),
        ("Zed.txt", "RRDD", &["Zed.txt"]),
        ("main.py", "Ann: int = 1", &["main.py"]),
    ] {
        let answers = set.read_file(path, text.as_bytes(), None).unwrap();
        assert_eq!(
            answers.iter().map(Handed::source).collect::<Vec<_>>(),
            expected
        );
    }
    for table in ["Name,Q1,Q2\nAnn,a,b", "姓名,班级\nAnn,3"] {
        let unclear = set.read_file("all.csv", table.as_bytes(), None);
        assert!(matches!(unclear, Err(ClassError::WhichAnswerColumn { .. })));
    }
    let roster = set.read_file("all.csv", b"Name,ID\nAnn,3", None);
    assert_eq!(roster, Err(ClassError::NoAnswerColumn));
    let bare = set.read_file("all.csv", b"Ann,20270005\nBo,s20270006", None);
    assert_eq!(bare, Err(ClassError::NoAnswerColumn));
}

#[test]
fn a_link_has_its_own_sheet_and_no_more() {
    let file = include_str!("../../../../testdata/class/version-1.mazewright-class");
    let mut set = ClassSet::from_file(file).unwrap();
    let released = include_str!("../../../../testdata/class/sheet-link.txt");
    let ann = ClassSet::from_link(released).unwrap();
    assert_eq!(
        (&*ann.title, ann.question, ann.pushes),
        ("Week 3", Question::Stack, 16)
    );
    assert_eq!(ann.sheets[0].student.label(), "Ann Lee (2027001)");
    assert_eq!(ann.sheets[0].key, set.sheets[0].key);

    set.title = "𠀀".repeat(Assignment::LONGEST_TITLE);
    set.sheets[1].student.name = "𠀀".repeat(Roster::LONGEST_NAME);
    let link = set.link(&set.sheets[1], "https://example.org/maze/#old");
    assert!(link.starts_with("https://example.org/maze/#v=") && !link.contains("Ann"));
    let own = ClassSet::from_link(&link).unwrap();
    assert_eq!(
        (own.sheets.len(), &own.sheets[0].maze),
        (1, &set.sheets[1].maze)
    );
    let other_question = link.replace("q~stack", "q~riddle");
    assert_eq!(
        ClassSet::from_link(&other_question),
        Err(ClassError::DamagedSheet)
    );
}

#[test]
fn a_folders_name_counts_only_for_a_file_that_has_none() {
    let set = set_for("May\nBo");
    assert_eq!(set.path_in("May", "out.txt"), "May/out.txt");
    assert_eq!(set.path_in("May", "Bo.txt"), "Bo.txt");
    assert_eq!(set.path_in("Homework 3 May", "out.txt"), "out.txt");
}

//! Pages to print: the students' sheets, and the teacher's key. Each is one HTML file with no script.

use html_escape::encode_text;
use mazewright_core::Point;
use mazewright_formats::{ExportFormat, ExportOptions, export};

use crate::{ClassSet, Language, Sheet};

const LINES_TO_WRITE_ON: usize = 6;

impl ClassSet {
    /// A page for each student, with their maze and the question.
    pub fn sheets_as_html(&self) -> String {
        let language = self.language;
        let title = encode_text(self.shown_title(language));
        let page = |sheet: &Sheet| {
            format!(
                "<section class=\"sheet\"><header><h2>{}</h2>{title}</header>{}{}{}</section>\n",
                encode_text(&sheet.student.label()),
                self.task_as_html(sheet, language),
                self.picture(sheet, &[]),
                "<hr>".repeat(LINES_TO_WRITE_ON),
            )
        };
        document(language, &title, self.sheets.iter().map(page))
    }

    /// Each student's maze with the search's path in it, and the right answer.
    pub fn key_as_html(&self) -> String {
        let language = self.language;
        let title = format!(
            "{} · {}",
            encode_text(self.shown_title(language)),
            language.key()
        );
        let entry = |sheet: &Sheet| {
            format!(
                "<section class=\"key\"><header><h2>{}</h2></header>{}<p>{}</p></section>\n",
                encode_text(&sheet.student.label()),
                self.picture(sheet, &sheet.key.path),
                sheet.written_key(self.question),
            )
        };
        let opening = self
            .sheets
            .first()
            .map(|sheet| format!("<h1>{title}</h1>{}\n", self.task_as_html(sheet, language)));
        document(
            language,
            &title,
            opening.into_iter().chain(self.sheets.iter().map(entry)),
        )
    }

    fn shown_title(&self, language: Language) -> &str {
        if self.title.is_empty() {
            language.homework()
        } else {
            &self.title
        }
    }

    fn task_as_html(&self, sheet: &Sheet, language: Language) -> String {
        let (question, conditions) = self.task(sheet, language);
        format!(
            "<p>{question}</p><ul><li>{}</li></ul>",
            conditions.join("</li><li>")
        )
    }

    fn picture(&self, sheet: &Sheet, path: &[Point]) -> String {
        let options = ExportOptions {
            path,
            rules: self.options.rules,
            ..ExportOptions::default()
        };
        String::from_utf8_lossy(&export(&sheet.maze, ExportFormat::Svg, &options).bytes)
            .into_owned()
    }
}

fn document(language: Language, title: &str, parts: impl Iterator<Item = String>) -> String {
    let (style, body) = (include_str!("pack.css"), parts.collect::<String>());
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
        <style>{style}</style>\n<main>\n{body}</main>\n</html>\n"
    )
}

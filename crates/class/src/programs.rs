//! Gives a student's program their maze, and takes what it prints for their answer.

use mazewright_formats::{ReadOptions, decode_text};
use mazewright_programs::{DataFile, Ending, Execution, Form, Language, Posed};

use crate::{ClassError, ClassSet, Sheet};

plain_data! {
    /// How a program's run went.
    #[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
    pub enum ProgramRun {
        /// It ran to its end.
        Printed {
            /// Its standard output.
            output: String,
            /// Whether it surely had the maze that its author meant it to.
            is_certain: bool,
        },
        /// It did not, or never began.
        Failed {
            /// Why, in a sentence.
            cause: String,
        },
    }

    /// A program, ready to run on a sheet's maze.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    pub struct ReadyProgram {
        /// The program and its data.
        pub posed: Posed,
        /// Whether a wrong answer would surely be the program's fault.
        pub is_certain: bool,
    }
}

impl ProgramRun {
    /// What an execution of a [`ReadyProgram`] comes to.
    pub fn of(execution: &Execution, is_certain: bool, language: crate::Language) -> Self {
        let has_ended =
            matches!(execution.ending, Ending::Exited { .. }) || execution.only_ran_out_of_input();
        // A program that prints nothing has not failed to hand in.
        if !has_ended || execution.output.trim_ascii().is_empty() {
            return Self::Failed {
                cause: language.ending(&execution.ending),
            };
        }
        Self::Printed {
            output: decode_text(&execution.output).into_owned(),
            is_certain,
        }
    }
}

impl ClassSet {
    /// A sheet's maze as a program reads it: in the form of `sample`, or else as it is handed out.
    ///
    /// # Errors
    /// If the sample has no maze that can be read, or its form cannot hold this one.
    pub fn input_for(&self, sheet: &Sheet, sample: &str) -> Result<String, ClassError> {
        if sample.trim().is_empty() {
            return Ok(self.maze_as_text(sheet));
        }
        let bad = |cause: &dyn ToString| ClassError::BadSample {
            cause: cause.to_string(),
        };
        let sample = Posed {
            input: sample.to_owned(),
            ..Posed::default()
        };
        let form =
            Form::learn(&sample, None, &ReadOptions::default()).map_err(|error| bad(&error))?;
        Ok(form
            .write(&sheet.maze)
            .map_err(|misfit| bad(&misfit))?
            .input)
    }

    /// Readies a program for a sheet. `input` is from [`Self::input_for`], if the program reads
    /// anything; it is then also in each of the `files` that the program opens.
    ///
    /// A maze of the set in its source is left there, so that a classmate's is noticed. Any other
    /// gives way to the sheet's.
    pub fn ready_program(
        &self,
        sheet: &Sheet,
        source: &str,
        language: Language,
        input: Option<&str>,
        files: &[String],
    ) -> ReadyProgram {
        let alone = Posed {
            source: source.to_owned(),
            ..Posed::default()
        };
        let (posed, is_certain) = match Form::learn(&alone, Some(language), &ReadOptions::default())
        {
            Ok(form)
                if self
                    .sheets
                    .iter()
                    .any(|any| *any.grid() == form.maze().grid) =>
            {
                (alone, true)
            }
            Ok(form) => (form.write(&sheet.maze).unwrap_or(alone), false),
            Err(_) => (alone, input.is_some()),
        };
        let input = input.unwrap_or_default().to_owned();
        let file = |name: &String| DataFile {
            name: name.clone(),
            text: input.clone(),
        };
        let files = files.iter().map(file).collect();
        ReadyProgram {
            posed: Posed {
                input,
                files,
                ..posed
            },
            is_certain,
        }
    }
}

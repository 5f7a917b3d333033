//! The names in a Java file, which decide what it must be called and how it is run.

use super::scan::{bare_code, can_start_name, words};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct JavaNames {
    package: Option<String>,
    /// The class after which the compiler wants the file named.
    public_class: Option<String>,
    /// The class that has `main`. A nested one is named as in `Outer$Inner`.
    main_class: Option<String>,
}

impl JavaNames {
    pub(super) fn find(text: &str) -> Self {
        let code = bare_code(text, false);
        let words = words(&code);
        let mut names = JavaNames::default();
        // For each brace that is open, the class whose body it opens, if any.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for at in 0..words.len() {
            match words[at..] {
                ["package", ref rest @ ..] => {
                    names.package = Some(rest.iter().copied().take_while(|&word| word != ";").collect());
                }
                ["public", ..] => is_public = braces.is_empty(),
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..]
                    if name.starts_with(can_start_name) =>
                {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        names.public_class = Some(name.into());
                    }
                }
                ["void", "main", "(", ..] if names.main_class.as_deref() != Some("Main") => {
                    names.main_class = Some(braces.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                ["{", ..] => braces.push(declared.take()),
                ["}", ..] => drop(braces.pop()),
                _ => {}
            }
        }
        names
    }

    /// The name that the file needs, if it needs one.
    pub(super) fn file_name(&self) -> Option<String> {
        self.public_class.as_ref().map(|class| format!("{class}.java"))
    }

    /// The full name of the class to run.
    pub(super) fn class_to_run(&self) -> String {
        let class = self.main_class.as_deref().unwrap_or("Main");
        self.package.as_ref().map_or(class.into(), |package| format!("{package}.{class}"))
    }

    /// What the judge would reject.
    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(package) = &self.package {
            warnings.push(format!("the judge would reject `package {package};`: remove that line before you submit"));
        }
        if let Some(class) = self.main_class.iter().chain(&self.public_class).find(|&class| class != "Main") {
            warnings.push(format!("the judge would reject the class name `{class}`: call it `Main` before you submit"));
        }
        warnings
    }
}

#[cfg(test)]
mod tests {
    use super::JavaNames;

    #[test]
    fn the_class_to_run_is_the_one_that_holds_main() {
        let names = JavaNames::find(
            "// public class Old {\npackage week3 . 상어;\nclass Fish { public char c = '{'; }\n\
             public final class 아기상어 { static class Node {} Object o = Node.class;\n\
             public static void main(String[] a) {} }",
        );
        assert_eq!(names.class_to_run(), "week3.상어.아기상어");
        assert_eq!(names.file_name().unwrap(), "아기상어.java");
        assert_eq!(names.warnings().len(), 2);
        assert!(JavaNames::find("class Main { public static void main(String[] a) {} }").warnings().is_empty());
    }
}

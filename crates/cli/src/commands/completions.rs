use crate::context::Context;
use crate::exit::Exit;
use crate::output::OutputFlag;
use sharklab_engine::Failure;

/// Write a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(sharklab completions bash)
  sharklab completions powershell | Out-String | Invoke-Expression")]
pub(super) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
    #[command(flatten)]
    output: OutputFlag,
}

impl Completions {
    pub(super) fn run(self, mut definition: clap::Command, context: &Context) -> Result<Exit, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "sharklab", &mut script);
        self.output.open_text(&context.files)?.finish_with(script)?;
        Ok(Exit::Done)
    }
}

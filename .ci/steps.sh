# What the scripts of this folder share.

# Names a command, with the time, and runs it.
step() {
  printf '\n== %(%T)T %s\n' -1 "$*"
  "$@"
}

# Where .ci/tools puts what the machine lacks.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/slidegen"
PATH="$PATH:$tools/dart/bin:$tools/geckodriver/bin:$tools/dotnet/lib/dotnet"

# Whether the machine's own Rust can build WebAssembly.
has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# Neither SDK may report to its maker.
export DASH__SUPPRESS_ANALYTICS=true DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
dart() { command dart --suppress-analytics "$@"; }

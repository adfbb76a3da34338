# What the scripts of this folder share.

# Names a command, with the time, and runs it.
step() {
  printf '\n== %(%T)T %s\n' -1 "$*"
  "$@"
}

# Where .ci/tools puts what the machine lacks.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/slidegen"
PATH="$PATH:$tools/dart/bin:$tools/geckodriver/bin:$tools/dotnet/lib/dotnet"

# Installs from Debian what is missing. Each argument is a program or a file, and after a colon its
# package, if that has another name.
apt_install() {
  local tool missing=() as_root=()
  for tool; do
    command -v "${tool%:*}" >/dev/null || [[ $tool = /* && -e ${tool%:*} ]] || missing+=("${tool#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  step "${as_root[@]}" apt-get update -qq
  step "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs packages from conda-forge, in the folder of $tools that the first argument names.
conda() {
  step micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:2}"
}

# Whether the machine's own Rust can build WebAssembly.
has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# The shell takes a fifth less time over the tests than the whole browser does.
export CHROMIUM="${CHROMIUM:-/usr/bin/chromium-headless-shell}"

# Neither SDK may report to its maker.
export DASH__SUPPRESS_ANALYTICS=true DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
dart() { command dart --suppress-analytics "$@"; }

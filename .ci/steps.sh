# What the scripts of this folder share.

# Names a command, and runs it.
step() {
  printf '\n== %s\n' "$*"
  "$@"
}

# Where .ci/tools puts the Dart SDK and geckodriver, if the machine has none.
dart_sdk="${XDG_CACHE_HOME:-$HOME/.cache}/slidegen/dart"
geckodriver="${XDG_CACHE_HOME:-$HOME/.cache}/slidegen/geckodriver"
PATH="$PATH:$dart_sdk/bin:$geckodriver/bin"

# Where it puts cargo-semver-checks, whose version must know the rustdoc format of the toolchain.
semver_checks_version=0.51.0
semver_checks="${XDG_CACHE_HOME:-$HOME/.cache}/slidegen/semver-checks-$semver_checks_version"

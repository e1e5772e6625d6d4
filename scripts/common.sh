# shellcheck shell=bash
# Sourced by the other scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '== %s\n' "$*"; }

die() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 2
}

has_command() { command -v "$1" >/dev/null; }

# Prints the comment at the top of the calling script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has_command sudo; then
    sudo "$@"
  else
    die "this needs root, and there is no sudo: $*"
  fi
}

apt_install() {
  say "Installing $*"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" \
    >/dev/null || die "apt-get could not install: $*"
}

# The Debian mirror that this machine already uses; empty on other systems.
debian_mirror() {
  has_command apt-get || return 0
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1
}

# Sets `mirror`. The package lists may be absent, as in a container image.
require_debian_mirror() {
  mirror=$(debian_mirror)
  if [[ -z $mirror && -f /etc/debian_version ]]; then
    as_root apt-get update -qq
    mirror=$(debian_mirror)
  fi
  [[ -n $mirror ]] || die "$1 needs a Debian mirror, and this machine uses none"
}

# Builds the targets in a tree, going on after an error. A test binary that could not be brought
# up to date is removed, so that CTest fails it as not built and does not run the old one.
build_targets() {
  local tree=$1 list name
  shift
  cmake --build "$tree" --target "$@" -- -k 0 && return
  for list in "$tree"/ctest/*.binary; do
    name=$(basename "$list" .binary)
    cmake --build "$tree" --target "$name" >/dev/null 2>&1 ||
      rm -f "$tree/bin/$name" "$tree/ctest/$name".{cases,names}
  done
  return 1
}

# Runs the cases that the CTest arguments select, then prints the summary.
run_suite() {
  local tree=$1 status=0
  shift
  local -x HIP_CTS_RESULTS=$tree/results
  local ctest=(ctest --test-dir "$tree" --no-tests=error -LE '^self$' "$@")
  rm -rf "$HIP_CTS_RESULTS"
  mkdir -p "$HIP_CTS_RESULTS"
  "${ctest[@]}" --show-only=json-v1 >"$HIP_CTS_RESULTS/plan.json"
  "${ctest[@]}" -j "${CTEST_PARALLEL_LEVEL:-$(nproc)}" --output-on-failure --no-label-summary |
    quiet_ctest || status=1
  echo
  "$tree/bin/hip-cts-report" summary "$HIP_CTS_RESULTS" --plan "$HIP_CTS_RESULTS/plan.json" \
    --html "$HIP_CTS_RESULTS/report.html" || status=1
  return "$status"
}

# Keeps CTest's failures, and a line of progress for each hundred cases.
quiet_ctest() {
  local line green='^ *([0-9]+)/([0-9]+) Test +#.*(Passed|Skipped) +[0-9.]+ sec$'
  local noise='^$|^ +Start +[0-9]+: |^The following tests did not run|\(Skipped\)|^Internal ctest'
  while IFS= read -r line; do
    if [[ $line =~ $green ]]; then
      ((BASH_REMATCH[1] % 100 != 0)) || echo "${BASH_REMATCH[1]} of ${BASH_REMATCH[2]} cases"
    elif [[ ! $line =~ $noise ]]; then
      printf '%s\n' "$line"
    fi
  done
}

# Like run_suite with no selection, and then lists the HIP functions that have no test.
run_suite_traced() {
  local tree=$1 status=0
  shift
  local -x HIP_CTS_CALLS=$tree/coverage/calls.tsv
  rm -f "$HIP_CTS_CALLS"
  # By its bare name, because LD_PRELOAD cannot hold a path with a space.
  LD_LIBRARY_PATH=$tree/coverage${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} \
    LD_PRELOAD=${LD_PRELOAD:+$LD_PRELOAD:}tracer.so run_suite "$tree" || status=1
  "$tree/bin/hip-cts-report" coverage "$tree/results" --calls "$HIP_CTS_CALLS" \
    --functions "$tree/coverage/functions.txt" --untested "$root/catch/coverage/untested.tsv" \
    "$@" || status=1
  return "$status"
}

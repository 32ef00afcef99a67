# shellcheck shell=bash
# What the scripts share. Everything here writes to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
# shellcheck disable=SC2034 # for the scripts that source this one
build_packages=(gcc libc6-dev make cmake pkg-config libgmp-dev libisl-dev)

# Whether what a Debian package provides is here, however it was installed.
has_package() {
    case $1 in
    gcc) command -v cc ;;
    libc6-dev) echo '#include <stdio.h>' | cc -E - ;;
    libgmp-dev) pkg-config --exists 'gmp >= 6.2' ;;
    libisl-dev) pkg-config --exists 'isl >= 0.23' ;;
    check) pkg-config --exists check ;;
    libclang-rt-dev) compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.fuzzer*" ;;
    coq) command -v coqc ;;
    dpkg-dev) command -v dpkg-shlibdeps ;;
    parallel) parallel --version | grep GNU ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# Installs the packages that are missing; where there is no apt, names them.
need() {
    local package missing=() as_root=()
    for package in "$@"; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Please install these, as Debian names them: ${missing[*]}" >&2
        exit 4
    fi
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # an unreachable source may not be one that is needed
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" </dev/null >&2; then
        echo "The installation failed. As root, run: apt-get install ${missing[*]}" >&2
        exit 4
    fi
}

# configure DIRECTORY [CMAKE_OPTION...]: skipped if it last succeeded with these options, and hasn't been redone since.
configure() {
    local stamp=$1/configured-with
    [[ -f $stamp && $(<"$stamp") == "$*" && ! $1/CMakeCache.txt -nt $stamp ]] ||
        { cmake -S "$root" -B "$@" && echo "$*" >"$stamp"; }
}

# build DIRECTORY TARGET [CMAKE_OPTION...]: brings the target up to date, quietly unless it fails.
build() {
    local directory=$root/$1 target=$2 log
    shift 2
    [[ -d $directory ]] || echo "Building in $directory" >&2
    if ! log=$({ configure "$directory" "$@" &&
        cmake --build "$directory" --target "$target" --parallel "$cores"; } 2>&1 </dev/null); then
        echo "$log" >&2
        exit 4
    fi
}

# python_tools DIRECTORY [SOURCE]: makes an environment there with the tools, and installs the package, by default from the
# work tree. The tools come from conda-forge if there is a micromamba, and else from pip.
python_tools() {
    local tools=(scikit-build-core pytest ruff mypy numpy)
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$1" -c conda-forge python=3.11 pip "${tools[@]}" >&2
    else
        python3 -m venv "$1" && "$1/bin/pip" install -q "${tools[@]}" >&2
    fi
    CMAKE_BUILD_PARALLEL_LEVEL=$cores "$1/bin/python" -m pip install -q --no-build-isolation --root-user-action ignore "${2:-$root}" >&2
}

# snapshot DIRECTORY: a new git repository there, with the work tree's tracked files as they are now.
snapshot() {
    mkdir "$1"
    git -C "$root" ls-files -z | tar -C "$root" --null -T - -c | tar -C "$1" -x
    git -C "$1" init -q -b main
    git -C "$1" add -A
    git -C "$1" -c user.name=check -c user.email=check@example.invalid commit -qm snapshot
}

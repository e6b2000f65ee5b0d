# shellcheck shell=bash
# What the run scripts share. They source this file.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# What the portable packages carry.
# shellcheck disable=SC2034
fonts=(/usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold}.otf
    /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono,Mono-Bold}.ttf)

fail() {
    echo "$*" >&2
    exit 1
}

# listed_packages ROLE...: prints the names and the description on those roles' lines.
listed_packages() {
    local role names description
    while read -r role names description; do
        if [[ -n $role && " $* " == *" $role "* ]]; then
            echo "$names $description"
        fi
    done <"$root/resources/packaging/packages.txt"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

is_offered() {
    [[ $(LC_ALL=C apt-cache policy "^${1//+/\\+}\$" 2>/dev/null) == *"Candidate: "[0-9]* ]]
}

# missing_packages ROLE...: prints the packages to install, on one line.
missing_packages() {
    local names name
    listed_packages "$@" | while read -r names _; do
        for name in ${names//|/ }; do
            if is_installed "$name"; then
                continue 2
            elif is_offered "$name"; then
                echo "$name"
                continue 2
            fi
        done
        echo "${names%%|*}"
    done | paste -s -d ' ' -
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages ROLE...: installs what is missing, or lists what is needed where it cannot.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. You need:"
        listed_packages "$@" | cut -d' ' -f2- | sed 's/^/  - /'
        command -v cmake >/dev/null || fail "Install these, then run this again."
        return
    fi
    local missing
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        fail "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
    fi
    echo "Some packages are missing. Updating the package lists."
    # One source that is down need not stop the install.
    as_root apt-get update -qq || echo "Going on with the lists at hand." >&2
    read -ra missing <<<"$(missing_packages "$@")"
    echo "Installing: ${missing[*]}"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}" ||
        fail "Could not install the packages above. Chalkgrid needs Debian 12 or Ubuntu 24.04, or later."
}

# configure FOLDER OPTION...: a folder that is configured already keeps its generator and its other options.
configure() {
    local folder=$1 cache=$1/CMakeCache.txt
    shift
    # CMake refuses a cache that has been moved or copied with its checkout.
    if [[ -f $cache && ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $root ]]; then
        rm -rf -- "$cache" "$folder/CMakeFiles"
    fi
    if [[ ! -f $cache ]] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
}

# build FOLDER OPTION...
build() {
    cmake --build "$1" --config Release --parallel "$jobs" "${@:2}"
}

# run_tests FOLDER OPTION...: with the system's own Python and compilers, which are the ones that were installed.
# Many tests wait for a program or a timer, so more of them run at once than there are cores.
run_tests() {
    env -u DISPLAY -u WAYLAND_DISPLAY PATH="/usr/bin:$PATH" "$(command -v ctest)" --build-config Release \
        --parallel "$((jobs * 2))" --output-on-failure --no-tests=error --test-dir "$@"
}

build_programs() {
    configure "$root/build" -DCHALKGRID_APP=ON
    build "$root/build" --target chalkgrid chalkgrid-cli manual_pages
}

say_where_sources_stay() {
    local qt
    qt=$(qmake6 -query QT_VERSION)
    echo "Every version of Debian's sources stays at https://snapshot.debian.org/package/SOURCE/."
    echo "Qt's own source stays at https://download.qt.io/archive/qt/${qt%.*}/$qt/submodules/."
}

#!/usr/bin/env bash
# Shows that each of the README's commands works by itself on a fresh Debian 12, from a clone of HEAD.
# `make run` is run as root, and `make test` as an ordinary user with sudo, each in a system of its own.
# Usage: fresh_root.sh [run] [test]     (default: both)
readonly commands=${*:-run test}
set -- "$(cd "$(dirname "$0")/../.." && pwd)" none
# /tmp is often too small, or forbids devices and sudo.
export TMPDIR=/var/tmp
# shellcheck source=tests/tool/common.sh
. "$1/tests/tool/common.sh"

skip() { echo "skipped: $*" && exit 77; }

# Every mount and process of the command ends with it, and no folder of this machine is ever mounted.
apart() { unshare --mount --propagation private --pid --fork --kill-child "$@"; }

# inside ROOT USER SHELL_LINE: with none of this machine's environment but its proxies.
inside() {
    local proxies
    mapfile -t proxies < <(env | grep -iE '^(http|https|no)_proxy=')
    # shellcheck disable=SC2016 # The inner shell expands these.
    apart env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin "${proxies[@]}" \
        NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt chroot "$1" sh -ec '
        mount -t proc proc /proc
        mount -t sysfs -o ro sysfs /sys
        mount -t tmpfs tmpfs /dev/shm
        mount -t devpts -o newinstance,ptmxmode=666 devpts /dev/pts
        runuser --login "$0" -w http_proxy,https_proxy,no_proxy,NODE_EXTRA_CA_CERTS --session-command "$1"' \
        "$2" "$3" </dev/null
}

timed() {
    local label=$1 start=$SECONDS
    shift
    echo "== $label"
    "$@"
    echo "== $label took $((SECONDS - start)) s"
}

make_base() {
    apart debootstrap --variant=minbase bookworm base "$mirror" >debootstrap.log ||
        die "$(tail debootstrap.log)"
    # A network's own certificate authorities, which npm needs behind a proxy.
    mkdir -p base/usr/local/share
    cp -rL /usr/local/share/ca-certificates base/usr/local/share
    echo "127.0.0.1 localhost $(hostname)" >base/etc/hosts
    inside base root 'apt-get update -qq && apt-get install -y -qq --no-install-recommends git make ca-certificates' >/dev/null
    # The README's other prerequisites. They lie on the PATH of every user.
    cp "$(command -v micromamba)" base/usr/local/bin
    cp "$source/scripts/toolchain.sh" base
    inside base root 'SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt /toolchain.sh /opt/toolchain &&
        ln -s /opt/toolchain/bin/* /usr/local/bin && micromamba clean --all --yes &&
        rm /toolchain.sh /usr/local/bin/micromamba' >/dev/null
    git -C "$source" bundle create --quiet "$work/base/koma.bundle" HEAD
}

readonly clone='git -c advice.detachedHead=false clone --quiet /koma.bundle koma && cd koma'

check_run() {
    # The window's way out of the root is the server's abstract socket.
    mkfifo display
    Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x1024x24 >display &
    local number
    read -r number <display
    inside run root "$clone && DISPLAY=:$number KOMA_RENDERER=gl KOMA_SEED=0 KOMA_FRAMES=3 \
        KOMA_SCREENSHOT=/picture.png make run"
    is_tornado run/picture.png
}

check_test() {
    inside test root 'apt-get install -y -qq --no-install-recommends sudo && useradd --create-home player &&
        echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player &&
        echo "Defaults env_keep += \"http_proxy https_proxy no_proxy\"" >>/etc/sudoers.d/player' >/dev/null
    inside test player "$clone && make test"
}

[[ $(id -u) == 0 ]] || skip "only root can make a fresh system"
command -v debootstrap >/dev/null || skip "debootstrap is not installed"
command -v micromamba >/dev/null || skip "micromamba is not installed"
git -C "$source" rev-parse HEAD >/dev/null || skip "this is not a Git checkout"
{ apart --mount-proc chroot / true && mknod null c 1 3 && : >null; } ||
    skip "this machine forbids namespaces, chroot or device files"
# shellcheck disable=SC2016 # apt expands this field itself.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
[[ $mirror ]] || skip "apt knows no mirror of Debian; on Debian, run apt-get update"

timed "making a fresh Debian 12" make_base
for command in $commands; do
    cp -a base "$command"
    timed "make $command" "check_$command"
    rm -rf "$command"
done

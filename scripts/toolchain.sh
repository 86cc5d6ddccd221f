#!/usr/bin/env bash
# Installs GCC 16, CMake 4.4 and Node.js 26 from conda-forge, for an x86-64 Debian whose own are too old.
# Usage: toolchain.sh FOLDER     (then put FOLDER/bin first on the PATH)
set -euo pipefail
command -v micromamba >/dev/null || { echo "toolchain.sh needs micromamba" >&2 && exit 1; }
mkdir -p "${1:?usage: toolchain.sh FOLDER}/bin"
folder=$(cd "$1" && pwd)

install() { micromamba create --yes --quiet --channel conda-forge --prefix "$folder/$1" "${@:2}"; }

# Without the sysroot that it would bring, the compiler takes Debian's headers and libraries.
install gcc --no-deps {gcc,gxx}_impl_linux-64=16 {binutils,ld}_impl_linux-64 \
    {libgcc,libstdcxx}{,-devel_linux-64}=16 libgomp=16 libsanitizer=16
install tools cmake=4.4 nodejs=26

debian="--sysroot=/ -B/usr/lib/x86_64-linux-gnu -idirafter /usr/include/x86_64-linux-gnu"
# Debian's own copies of these are too old.
debian+=" -static-libstdc++ -static-libasan -static-libubsan -static-libtsan"
for pair in cc:gcc gcc:gcc c++:g++ g++:g++; do
    printf '#!/usr/bin/env bash\nexec %q %s "$@"\n' "$folder/gcc/bin/x86_64-conda-linux-gnu-${pair#*:}" "$debian" \
        >"$folder/bin/${pair%:*}"
    chmod +x "$folder/bin/${pair%:*}"
done
ln -sf "$folder"/tools/bin/{cmake,ctest,cpack,node,npm} "$folder/bin"
echo "now run: export PATH=\"$folder/bin:\$PATH\""

# shellcheck shell=sh
# Runs the native judge or the jars in $lib with the script's arguments.
# Both launchers end here, after jvm.sh.

: "${lib:?}" "${java:?}"

if [ "${1-}" = judge ] && [ $# -gt 1 ] && [ "${3:--}" = - ] && [ "${2#-}" = "$2" ] && [ -t 0 ]; then
  echo "rookway: type or paste the input, then press Ctrl-D on a new line" >&2
fi

# The native judge is asked first whether it takes the arguments, which shows that it runs here.
native=$lib/rookway-judge
use_native() {
  shift
  if "$native" --accepts "$@" 2>/dev/null; then
    exec "$native" "$@"
  fi
}
if [ "${1-}" = judge ] && [ -f "$native" ] && [ "${ROOKWAY_NATIVE-}" != off ]; then
  use_native "$@"
elif [ "$*" = native ] && [ -f "$native" ]; then
  "$native" --accepts dash 2>/dev/null ||
    fail "$native does not run on this machine; build one from the sources. 'rookway judge' works without it"
  printf '%s\n' "$(cd -P "$lib" && pwd)/${native##*/}"
  exit
fi

jars=
for jar in "$lib"/*.jar; do
  jars=${jars:+$jars:}$jar
done

# A JVM's own complaints go to standard error. Its crash report cannot, so that is turned off.
common="-Xlog:disable -XX:+DisplayVMOutputToStderr"
common="$common -XX:+SuppressFatalErrorMessage -XX:-CreateCoredumpOnCrash"
common="$common -Drookway.launcher.offset=100 -Drookway.launcher.pid=$$"

# A class-data archive halves the start-up. It holds for one JVM and one place of the jars.
startup=$lib/startup
archive=$startup/classes.jsa

# shellcheck disable=SC3013 # every shell in use has -ef, -nt and -ot
archive_is_current() {
  [ -f "$startup/made-for" ] && { read -r old_java && read -r old_lib; } <"$startup/made-for" &&
    [ "$old_java" -ef "$java" ] && [ "$old_lib" -ef "$lib" ] &&
    [ ! "$startup/java-time" -nt "$java" ] && [ ! "$startup/java-time" -ot "$java" ]
}

# A failure here only makes the start slower.
# shellcheck disable=SC2086 # the options are meant to be split
make_archive() (
  partial=$startup/partial-$$
  mkdir -p "$partial" || exit
  trap 'rm -rf "$partial"' EXIT
  trap 'exit 1' INT TERM HUP
  rm -f "$startup"/*.jsa
  "$java" $common -cp "$jars" -Xshare:off "-XX:DumpLoadedClassList=$partial/classes" \
    dev.rookway.app.CdsTraining &&
    "$java" $common -cp "$jars" -Xshare:dump -Xmx1g \
      "-XX:SharedClassListFile=$partial/classes" "-XX:SharedArchiveFile=$partial/archive" &&
    mv -f "$partial/archive" "$archive"
  touch -r "$java" "$startup/java-time"
  printf '%s\n' "$(readlink -f "$java" || echo "$java")" "$lib" >"$startup/made-for"
)

if ! archive_is_current && [ -w "$lib" ]; then
  make_archive </dev/null >/dev/null 2>&1
fi

# The default class space reserves 1 GB of addresses, which counts against "ulimit -v".
options="$common -XX:MaxRAMPercentage=75 -XX:CompressedClassSpaceSize=64m"
options="$options -Djava.awt.headless=true"
# Java 24 and later would warn that the zstd library uses Unsafe.
options="$options -Dsun.misc.unsafe.memory.access=allow"

# Up to this size a judge's search is over before the optimising compiler has paid for itself.
if [ "${1-}" = judge ]; then
  input=${3:--}
  [ "$input" != - ] || input=/dev/stdin
  if [ -f "$input" ] && [ -n "$(find -L "$input" -size -16000000c 2>/dev/null)" ]; then
    options="$options -XX:TieredStopAtLevel=1"
  fi
fi

# Java 17 cannot tell which of its streams are terminals.
if [ -t 1 ]; then
  options="$options -Drookway.terminal.out=true"
fi
if [ -t 2 ]; then
  size=$(stty size <&2 2>/dev/null)
  options="$options -Drookway.terminal.err=true -Drookway.terminal.width=${size#* }"
fi

if archive_is_current && [ -f "$archive" ]; then
  shared=-XX:SharedArchiveFile=$archive
else
  shared=-Xshare:auto
fi
set -f
# shellcheck disable=SC2086 # the options are meant to be split
run_java $options "$shared" ${JAVA_OPTS-} -cp "$jars" dev.rookway.app.Main "$@"
status=$?
case $status in
  10[0-3]) exit $((status - 100)) ;;
  129 | 130 | 137 | 143) exit $status ;; # a signal ended the JVM itself
esac
# Whatever stopped this JVM may have stopped the archive too, so the next run tries it again.
[ -f "$archive" ] || rm -f "$startup/made-for" 2>/dev/null
fail_with_java "Java could not start, or crashed"

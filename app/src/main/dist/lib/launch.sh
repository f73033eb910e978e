# shellcheck shell=sh
# Starts the JVM on the jars in $lib, with the script's arguments. Both launchers end here.
# A usual run starts no other program, since each would cost a millisecond or two.

: "${lib:?}"
java=${JAVA_HOME:+$JAVA_HOME/bin/java}
if [ ! -x "$java" ] && ! java=$(command -v java); then
  echo "rookway: Java 17 or newer is needed; put java on the PATH, or set JAVA_HOME" >&2
  exit 3
fi

# The judge runs from the boot class path, which spares it the opening of jars in Java code.
judge_path=-Xbootclasspath/a:$lib/rookway-app.jar:$lib/rookway-formats.jar:$lib/rookway-core.jar
judge_path=$judge_path:$lib/progressbar.jar:$lib/jline-terminal.jar
full_path="-Djava.class.path=$lib/rookway-app.jar:$lib/rookway-formats.jar:$lib/rookway-core.jar"
for jar in "$lib"/*.jar; do
  case $jar in
    "$lib"/rookway-app.jar | "$lib"/rookway-formats.jar | "$lib"/rookway-core.jar) ;;
    *) full_path=$full_path:$jar ;;
  esac
done

# Class-data archives halve the start-up. They hold for one JVM and one place of the jars.
startup=$lib/startup

# shellcheck disable=SC3013 # every shell in use has -ef, -nt and -ot
archives_are_current() {
  [ "$startup/java" -ef "$java" ] && [ "$startup/lib" -ef "$lib" ] &&
    [ ! "$startup/java-time" -nt "$java" ] && [ ! "$startup/java-time" -ot "$java" ]
}

# usage: make_archive NAME PATH_OPTION
make_archive() {
  "$java" "$2" -Xshare:off "-XX:DumpLoadedClassList=$draft/$1.classes" dev.rookway.app.Rehearsal "$1" &&
    "$java" "$2" -Xshare:dump -XX:+UseG1GC -Xmx1g "-XX:SharedClassListFile=$draft/$1.classes" \
      "-XX:SharedArchiveFile=$draft/$1.jsa" &&
    mv -f "$draft/$1.jsa" "$startup"
}

# A failure here only makes the start slower.
make_archives() (
  draft=$startup/draft-$$
  mkdir -p "$draft" || exit
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 1' INT TERM HUP
  rm -f "$startup"/*.jsa
  make_archive judge "$judge_path" &
  make_archive full "$full_path"
  wait
  touch -r "$java" "$startup/java-time"
  ln -sfn "$(readlink -f "$java")" "$startup/java"
  ln -sfn "$lib" "$startup/lib"
)

if ! archives_are_current && [ -w "$lib" ]; then
  make_archives </dev/null >/dev/null 2>&1
fi

options="-XX:-UsePerfData -XX:MaxRAMPercentage=75 -Xlog:disable -Djava.awt.headless=true"
case "${JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-}" in
  *+Use*GC*) ;;
  *) options="$options -XX:+UseSerialGC" ;;
esac

# Java 17 cannot tell which of its streams are terminals.
kind=full
path=$full_path
if [ -t 1 ]; then
  options="$options -Drookway.terminal.out=true"
fi
if [ -t 2 ]; then
  size=$(stty size <&2 2>/dev/null)
  options="$options -Drookway.terminal.err=true -Drookway.terminal.width=${size#* }"
fi
if [ "${1-}" = judge ]; then
  case $#:${2-}:${3-} in
    *:-*:* | *:-?*) ;;
    [23]:*) kind=judge path=$judge_path ;;
  esac
fi

if archives_are_current && [ -f "$startup/$kind.jsa" ]; then
  set -- "-XX:SharedArchiveFile=$startup/$kind.jsa" dev.rookway.app.Main "$@"
else
  set -- dev.rookway.app.Main "$@"
fi
set -f
# shellcheck disable=SC2086 # the options are meant to be split
exec "$java" $options ${JAVA_OPTS-} "$path" "$@"

# shellcheck shell=bash
# What the checkout's launcher and the packages' share. They set `java`, and `app` to the folder that holds this file,
# the option files, maskwright.jar and lib/. Written for the bash 3.2 of macOS too.

fail() {
  echo "maskwright: $*" >&2
  exit 1
}

# Java reads arguments and file names in the locale's encoding, which must therefore be UTF-8.
two_bytes=$'\xc3\xa9'
[[ ${#two_bytes} == 1 || $OSTYPE == darwin* ]] || export LC_ALL=C.UTF-8

# Sets `options` for the jars as reached through folder $1, with the window's if $2 is given.
choose_options() {
  # A class archive holds for one order of the jars, which neither the locale nor the file system may decide.
  local LC_ALL=C jar path=$1/maskwright.jar
  [[ $app != *:* ]] || fail "Java cannot start from $app, whose path has a colon. Move or rename the folder."
  for jar in "$1"/lib/*.jar ${2:+"$1"/window/*.jar}; do
    [[ ! -e $jar ]] || path+=:$jar
  done
  options=("@$app/jvm.options" -cp "$path")
  [[ ! -d $app/native ]] || options+=("-Dorg.sqlite.lib.path=$app/native" "-Dorg.sqlite.tmpdir=$app/native")
}

# A class archive records each jar's path and time, and is ignored once either changes. So that the folder can be moved
# and copied, it records the paths through descriptor 8, which `start` opens on the folder, and this fixed time.
readonly jar_time=1700000000

restore_jar_times() {
  touch -c -d "@$jar_time" "$app"/maskwright.jar "$app"/{lib,window}/*.jar
}

# Sets the window's jars apart, unpacks SQLite's native library, and archives the classes that a training run loads,
# which halves the start-up time. The window has a longer class path, and so an archive of its own. Linux only.
prepare() {
  mkdir -p "$app/window" "$app/native"
  mv "$app"/lib/{javafx,atlantafx,controlsfx,ikonli}-*.jar "$app/window"
  restore_jar_times
  choose_options "$app"
  "$java" "${options[@]}" "-XX:DumpLoadedClassList=$app/classes.txt" io.maskwright.app.startup.Training "$app/native" "$app/training"
  choose_options "$app" window
  { cat "$app/classes.txt"; "$java" "${options[@]}" io.maskwright.app.startup.WindowClasses; } >"$app/window.txt"
  archive_classes window window &
  archive_classes classes
  wait $!
  rm -rf "$app/training" "$app"/{classes,window}.txt
}

archive_classes() {
  choose_options /proc/self/fd/8 "${2-}"
  "$java" "${options[@]}" -Xshare:dump "-XX:SharedClassListFile=$app/$1.txt" "-XX:SharedArchiveFile=$app/$1.jsa" >/dev/null
} 8<"$app"

# Replaces this process with Maskwright. Descriptor 8 must be open on $app.
start() {
  local archive=classes.jsa rows columns extra_options
  if (($# == 0)); then
    archive=window.jsa
    choose_options "$app" window
    options+=("@$app/window.options")
    export GDK_GL=${GDK_GL-disable}
  else
    choose_options "$app"
  fi
  # Here a crash can say what it was, while its report goes nowhere.
  options+=(-XX:-SuppressFatalErrorMessage -XX:ErrorFile=/dev/null)
  [[ ! -e $app/$archive ]] || options+=("-XX:SharedArchiveFile=$app/$archive")
  if [[ -t 2 && ${TERM:-dumb} != dumb ]] && read -r rows columns < <(stty size <&2); then
    options+=("-Dmaskwright.terminal.rows=$rows" "-Dmaskwright.terminal.columns=$columns")
  fi
  read -ra extra_options <<<"${MASKWRIGHT_JAVA_OPTIONS-}"
  export MALLOC_ARENA_MAX=2
  exec "$java" "${options[@]}" ${extra_options[@]+"${extra_options[@]}"} io.maskwright.app.Main "$@"
}

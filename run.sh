#!/usr/bin/env bash
# Makes the environment on first use, then hands over to the command line.
# `test`, `benchmark`, `notebooks` and `spark` are the checkout's own commands; the rest are keras-offmask's.
set -euo pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")" && pwd)
venv="$root/.venv"
python="$venv/bin/python"
# Huge pages for the heap: over gigabytes of small ones, matrix products can run at half speed.
export GLIBC_TUNABLES="${GLIBC_TUNABLES:-glibc.malloc.hugetlb=1}"

is_supported() {
  "$1" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 14))' 2>/dev/null
}

make_environment() {
  for candidate in ${PYTHON:+"$PYTHON"} python3.14 python3; do
    if is_supported "$candidate"; then
      "$candidate" -m venv --clear "$venv" >&2
      return
    fi
  done
  echo "Error: keras-offmask needs Python 3.14, as TensorFlow has no build for 3.15. Set PYTHON to it." >&2
  exit 1
}

# Installs the package with an optional extra, again if the requirements change or the checkout moves.
install() {
  local stamp="$venv/installed${1:+-$1}" wanted
  wanted="$root $(cat "$root/setup.cfg" "$root"/requirements/*.txt | cksum)"
  if [[ -x "$python" && -f "$stamp" && "$(<"$stamp")" == "$wanted" ]]; then return; fi
  echo "Installing into $venv. This takes a few minutes, once." >&2
  { is_supported "$python" && "$python" -m pip --version >/dev/null 2>&1; } || make_environment
  # hazm works on Python 3.14 but does not say so, and pip would refuse it.
  "$python" -m pip install --quiet --no-deps --ignore-requires-python hazm==0.12.1 >&2 </dev/null
  (cd "$root" && "$python" -m pip install --quiet --editable ".${1:+[$1]}" >&2 </dev/null)
  echo "$wanted" | tee "$venv/installed" >"$stamp"
}

# Changes folder without losing a relative OFFMASK_DATA.
enter() {
  if [[ -d "${OFFMASK_DATA:-}" ]]; then OFFMASK_DATA=$(cd "$OFFMASK_DATA" && pwd); fi
  cd "$1"
}

case "${1:-}" in
  test)
    install test
    enter "$root"
    # The tests mostly trace graphs, which takes one core, so the whole suite runs on two.
    (($# > 1)) || set -- test --numprocesses=2 --dist=loadfile
    exec "$python" -m pytest "${@:2}"
    ;;
  benchmark)
    install benchmark
    PYTHONPATH="$root" exec "$python" -P -m benchmarks "${@:2}"
    ;;
  notebooks)
    install notebooks
    enter "$root/notebooks"
    export PATH="$venv/bin:$PATH"
    if [[ "${2:-}" == --execute ]]; then
      shift 2
      (($#)) || set -- *.ipynb
      TQDM_DISABLE=1 exec jupyter nbconvert --to=notebook --execute --inplace \
        --ExecutePreprocessor.record_timing=False "$@"
    fi
    exec jupyter lab --LabApp.news_url=None \
      --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate "${@:2}"
    ;;
  spark)
    install spark
    # Spark's own search for its folder fails on a path with spaces.
    export SPARK_HOME="${SPARK_HOME:-$("$python" "$venv/bin/find_spark_home.py")}"
    export PYSPARK_DRIVER_PYTHON="${PYSPARK_DRIVER_PYTHON:-$python}"
    PATH="$venv/bin:$PATH" PYSPARK_PYTHON="${PYSPARK_PYTHON:-$python}" exec spark-submit "${@:2}"
    ;;
  *)
    install
    exec "$python" -P -m keras_offmask "$@"
    ;;
esac

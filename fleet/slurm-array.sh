#!/bin/sh
# Runs the suite as a Slurm job array, one shard to a task:
#   sbatch --array=1-4 --gpus=1 --wait slurm-array.sh PREFIX FOLDER [CTEST-ARG...]
#   PREFIX/bin/hip-cts-report summary FOLDER
# Both paths must be visible on every node. Slurm's logs go to the current folder.
#SBATCH --job-name=hip-cts
#SBATCH --array=1-4
#SBATCH --time=60
set -eu

prefix=${1:?the installation prefix is missing}
folder=${2:?the results folder is missing}
shift 2

index=$(((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN) / ${SLURM_ARRAY_TASK_STEP:-1} + 1))
exec "$prefix/bin/hip-cts-shard" "$index" "$SLURM_ARRAY_TASK_COUNT" "$folder" \
  -j "${SLURM_CPUS_PER_TASK:-1}" "$@"

simpan_library(slurm LINKS simpan_model simpan_sandbox)
simpan_data(scripts slurm)

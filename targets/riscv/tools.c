/* What compilers' flags can ask for on RISC-V. */
#include "targets/riscv/riscv.h"

/* The extensions that QEMU 7 has. A later row's vector length replaces an earlier one's. */
const struct processor riscv_processors[] = {
    {"defined __riscv_zba", .properties = ",zba=true"},
    {"defined __riscv_zbb", .properties = ",zbb=true"},
    {"defined __riscv_zbs", .properties = ",zbs=true"},
    {"defined __riscv_zbkb", .properties = ",zbkb=true"},
    {"defined __riscv_zfh || defined __riscv_zfhmin", .properties = ",Zfh=true"},
    {"defined __riscv_vector", .properties = ",v=true,vext_spec=v1.0,vlen=128",
     .offers = HAS(RVV) | HAS(RVV_CC)},
    {"__riscv_v_min_vlen >= 256", .properties = ",vlen=256", .lengths = 256 | 512},
    {"__riscv_v_min_vlen >= 512", .properties = ",vlen=512", .lengths = 512},
    {"__riscv_v_min_vlen >= 1024", .properties = ",vlen=1024", .lengths = 1024},
    {"__riscv_v_fixed_vlen == 128", .lengths = 128},
    {"__riscv_v_fixed_vlen == 256", .lengths = 256},
    {0},
};

const struct abi_variant riscv_variants[] = {
    {"the lp64e ABI", .condition = "__riscv_xlen == 64 && defined __riscv_abi_rve"},
    {"the lp64q ABI", .condition = "defined __riscv_float_abi_quad"},
    {0},
};

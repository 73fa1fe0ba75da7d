format: 1
targets: [x86_64-sysv]
toolchains:
  ours:
    cc: x86_64-linux-gnu-gcc -fshort-enums
    optimisation: [-O0]
features: plain
count: 24
seed: 1

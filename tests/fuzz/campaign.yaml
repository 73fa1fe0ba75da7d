# A seed with every key of a campaign file.
format: 1
targets: &targets [thumbv7em-eabihf]
toolchains:
  gcc:
  ours:
    cc: ./cc 'a b' -g
    version: 12.2
    optimisation: [-O0, -O2]
    targets: *targets
    compile: "{source} -o {object}"
    show-version: -V
    link: ./ld {objects} -T {script} -o {image}
    run: "{here}/run {image}"
    environment: {LANG: C}
    timeouts: {compile: 1, link: 2, run: 3}
    flash: 512K at 0x08000000
    ram: 1 MiB at 0x20000000
cases: [.]
known: known.yaml
corpus: inputs
features: [all, -vectors]
engine: directed
time: 10m
timeout: 90
count: 5
seed: 1
jobs: 2
strict: true
reduce-all: false

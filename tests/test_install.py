"""`cmake --install` and the Debian package, from the build that is under test."""

import gzip
import os
import pwd
import re
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import ROOT, Abide, require

TARGET = ("--target", "riscv64-lp64d")
GCC = "riscv64-linux-gnu-gcc"
SCRIPTS = ("nightly", "driver", "cluster")


def run(*argv, **options):
    done = subprocess.run(argv, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def build(make_abide):
    folder = make_abide(ROOT).path.parent
    if not (folder / "cmake_install.cmake").exists():
        pytest.skip("$ABIDE is not in a build folder")
    return folder


@pytest.fixture(scope="module")
def public():
    """A folder that any user can enter, unlike pytest's."""
    with tempfile.TemporaryDirectory(prefix="abide install ") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder).resolve()


@pytest.fixture(scope="module")
def prefix(build, public):
    """Staged with DESTDIR, and then moved."""
    staging = public / "staging"
    env = {**os.environ, "DESTDIR": str(staging)}
    run("cmake", "--install", build, "--prefix", "/opt/first name", env=env, umask=0o022)
    moved = (staging / "opt" / "first name").rename(public / "it's moved")
    assert list(staging.rglob("*")) == [staging / "opt"]
    return moved


class User(Abide):
    """Runs as somebody who is not root, in an empty home."""

    def _options(self, env):
        options = super()._options(env)
        if os.getuid() == 0:
            nobody = pwd.getpwnam("nobody")
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        return options

    def program(self, name):
        return User(self.path.with_name(name), self.cwd, self.env)


@pytest.fixture
def user(prefix, public):
    home = Path(tempfile.mkdtemp(dir=public))
    if os.getuid() == 0:
        shutil.chown(home, "nobody")
    return User(prefix / "bin" / "abide", home, {"PATH": "/usr/bin:/bin", "HOME": str(home)})


def assert_is_public_and_whole(top):
    for path in top.rglob("*"):
        if path.is_symlink():
            assert not path.readlink().is_absolute(), path
            assert path.resolve(strict=True).is_relative_to(top), path
        else:
            allowed = (0o755,) if path.is_dir() else (0o644, 0o755)
            assert stat.S_IMODE(path.stat().st_mode) in allowed, path


def test_all_can_be_read_and_no_link_leads_outside(prefix):
    assert_is_public_and_whole(prefix)
    assert "Apache License" in (prefix / "share/doc/abide/LICENSE").read_text()


def test_version_is_the_projects(user):
    version = re.search(r"project\(abide VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert user("--version", status=0).stdout == f"abide {version}\n"


def test_doctor_finds_every_part_under_the_prefix(user, prefix, build):
    require(GCC)
    paths = user.json("doctor", *TARGET, status=0)["paths"]
    text = user("doctor", *TARGET, status=0).stdout

    assert paths.pop("cache") == str(user.cwd / ".cache" / "abide")
    for engine in ("abide-libfuzzer", "abide-afl"):
        if not (build / engine).exists():
            assert paths.pop(engine) is None
    assert {"abide", "abide-import", "corpus", "known", "manual"} <= set(paths)
    for path in paths.values():
        assert Path(path).resolve(strict=True).is_relative_to(prefix)
        assert f" {path}\n" in text


def test_a_link_to_the_program_finds_the_helpers(user):
    (user.cwd / "link").symlink_to(user.path)
    user.path = user.cwd / "link"
    assert "fa0" in user("explain", "-", *TARGET, input="void f(float);", status=0).stdout


@pytest.mark.parametrize("engine", ["directed", "libfuzzer", "afl"])
def test_fuzzing_writes_only_results_and_cache(user, build, engine):
    require(GCC)
    if engine != "directed" and not (build / f"abide-{engine}").exists():
        pytest.skip("built without this engine")
    options = ("--cc", f"{GCC} -O0", "--features", "plain", "--seed", 1, "--count", 20)
    env = {"XDG_CACHE_HOME": user.cwd / "elsewhere"}

    report = user.json("fuzz", *options, "--engine", engine, env=env, status=0)

    assert report["signatures"] == 20
    assert {path.name for path in user.cwd.iterdir()} == {"elsewhere", "results"}
    assert list((user.cwd / "elsewhere" / "abide").iterdir())


def test_the_bundled_corpus_is_replayed_with_its_known_findings(user, prefix):
    require("clang-22")
    replay = ("replay", "--bundled", "--target", "aarch64_be-aapcs64")
    (user.cwd / "none.yaml").touch()

    report = user.json(*replay, status=0)
    overridden = user.json(*replay, "--known", "none.yaml", status=1)

    assert len(report["cases"]) == len(list(ROOT.glob("corpus/aarch64_be-aapcs64/*.json")))
    assert all(Path(case["path"]).is_relative_to(prefix) for case in report["cases"])
    assert {finding["known"] for finding in report["findings"]} == {True}
    assert {finding["known"] for finding in overridden["findings"]} == {False}


def test_the_build_finds_the_checkouts_corpus_and_a_lone_copy_says_why_not(abide, build):
    replay = ("replay", "--bundled", "--target", "aarch64_be-aapcs64")
    assert abide.json(*replay, env={"PATH": abide.cwd}, status=3)["cases"]

    abide.path = shutil.copy(abide.path, abide.cwd)
    assert "share/abide/corpus" in abide(*replay, status=2).stderr


@pytest.mark.parametrize("folder", ["share/abide", "share/doc/abide"])
def test_the_example_campaign_reaches_the_installed_corpus(user, prefix, folder):
    require(GCC)
    example = prefix / folder / "examples" / "debian.yaml"
    campaign = user.json("config", "--config", example, "--cc", GCC, *TARGET, status=0)
    assert campaign["cases"]


CAMPAIGN = f"""\
format: 1
toolchains: {{{GCC}: {{optimisation: [-O0]}}}}
features: plain
seed: 1
count: 10
"""


def test_the_nightly_job_and_the_driver_run_the_abide_beside_them(user):
    require(GCC)
    (user.cwd / "abide.yaml").write_text(CAMPAIGN)

    user.program("abide-nightly")("--config", "abide.yaml", "--out", "night", status=0)
    driven = user.program("abide-driver")("abide.yaml", "-q", status=0)

    assert (user.cwd / "night" / "report.html").exists()
    assert "1 passed" in driven.stdout


def test_no_message_sends_the_user_to_a_checkout(user, prefix):
    require("sbatch")
    absent = {"ABIDE": "absent"}
    nightly = user.program("abide-nightly")("--config", "x", env=absent, status=3)
    cluster = user.program("abide-cluster")
    lost = cluster("--shards", 1, "--out", "x", env=absent, status=2)
    found = cluster("--shards", 1, "--out", "x", "--count", "many", status=2)

    for message in (nightly.stderr, lost.stderr):
        assert "install abide again" in message
    assert "--count 'many'" in found.stderr
    for script in SCRIPTS:
        assert "scripts/" not in user.program(f"abide-{script}")("--help", status=0).stdout
    for program in (user.path, *(prefix / "libexec" / "abide").iterdir()):
        for script in (ROOT / "scripts").iterdir():
            assert f"scripts/{script.name}".encode() not in program.read_bytes(), program


class Package:
    def __init__(self, path, folder):
        self.path = path
        self.usr = folder / "usr"
        run("dpkg-deb", "--extract", path, folder)

    def field(self, name):
        return run("dpkg-deb", "--field", self.path, name).strip()

    def related(self, *fields):
        """The packages in these fields, without versions."""
        text = ", ".join(map(self.field, fields))
        return {choice.split()[0] for choice in re.split("[,|]", text)}


@pytest.fixture(scope="module")
def package(build, tmp_path_factory):
    require("cpack", "dpkg-deb", "dpkg-shlibdeps", "file")
    folder = tmp_path_factory.mktemp("a package")
    run("cpack", "--config", build / "CPackConfig.cmake", "-B", folder, umask=0o077)
    (path,) = folder.glob("*.deb")
    return Package(path, folder / "root")


def test_the_package_is_laid_out_as_debians_are(package, user):
    usr = package.usr
    version = user("--version").stdout.split()[1]
    listing = run("dpkg-deb", "--contents", package.path).splitlines()

    assert package.path.name == f"abide_{version}_{package.field('Architecture')}.deb"
    assert run(usr / "bin/abide", "--version") == f"abide {version}\n"
    assert {line.split()[1] for line in listing} == {"root/root"}
    assert_is_public_and_whole(usr.parent)
    assert "/usr/share/common-licenses/Apache" in (usr / "share/doc/abide/copyright").read_text()
    assert (usr / "share/bash-completion/completions/abide").is_file()
    programs = sorted(path.name for path in (usr / "bin").iterdir())
    pages = sorted((usr / "share/man/man1").iterdir())
    assert {page.name for page in pages} == {f"{program}.1.gz" for program in programs}
    assert all(b".TH ABIDE 1" in gzip.decompress(page.read_bytes()) for page in pages)
    assert "not stripped" not in run("file", usr / "bin/abide", *usr.glob("libexec/abide/*"))


def test_lintian_finds_no_error_in_the_package(package):
    require("lintian")
    run("lintian", "--fail-on", "error", package.path)
    changes = gzip.decompress((package.usr / "share/doc/abide/changelog.gz").read_bytes())
    assert changes.startswith(f"abide ({package.field('Version')})".encode())
    assert "not found" not in run("ldd", package.usr / "libexec/abide/abide-import")


def test_the_package_brings_all_that_doctor_asks_for(package, abide):
    host = "gcc-" + os.uname().machine.replace("_", "-") + "-linux-gnu"
    checks = abide.json("doctor", env={"PATH": abide.cwd}, status=3)["checks"]
    del checks["abide-import"]
    required = {check["package"] for check in checks.values() if check["required"]}
    optional = {check["package"] for check in checks.values()} - required
    depends, suggests = package.related("Depends"), package.related("Suggests")

    assert {"clang", "lld", "libglib2.0-0", "libjansson4", "libyaml-0-2"} <= depends
    (llvm,) = re.findall(r"libclang1-(\d+)", package.field("Depends"))
    assert f"libclang-common-{llvm}-dev" in depends
    assert "qemu-user" in required
    assert required <= package.related("Depends", "Recommends")
    assert host not in package.related("Recommends")
    # MinGW's package has a variant for each thread model.
    assert optional <= {name.removesuffix("-win32") for name in suggests}

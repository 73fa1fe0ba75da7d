"""What the tests of shards share."""

GCC = "x86_64-linux-gnu-gcc"


def outcome(report):
    """All that must not depend on how a campaign was split."""
    findings = {
        found["id"]: (found["toolchains"], found["hits"], found["found_in"], found["known"])
        for found in report["findings"]
    }
    totals = [report[key] for key in ("signatures", "leaves", "rules", "complete", "ended")]
    return totals, report["campaign"], report["targets"], findings

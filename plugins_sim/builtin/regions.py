"""The other names of a country, and its parts: "London, England" is "London, UK", but Texas is not France."""

_COUNTRIES = (
    "united states/united states of america/usa/us/america, united kingdom/uk/gb/great britain/britain, "
    "germany/de/deutschland, france/fr, portugal/pt, spain/es, italy/it, ireland/ie, japan/jp, china/cn, "
    "australia/au, brazil/br, mexico/mx, netherlands/the netherlands/holland/nl, switzerland/ch, "
    "czechia/czech republic/cz, south korea/korea/kr, united arab emirates/uae, new zealand/nz"
)
_PARTS = {
    "united kingdom": "england, scotland, wales, northern ireland",
    "united states": (
        "alabama/al, alaska/ak, arizona/az, arkansas/ar, california/ca, colorado/co, connecticut/ct, "
        "delaware, district of columbia/dc, florida/fl, georgia/ga, hawaii/hi, idaho/id, illinois/il, "
        "indiana/in, iowa/ia, kansas/ks, kentucky/ky, louisiana/la, maine/me, maryland/md, "
        "massachusetts/ma, michigan/mi, minnesota/mn, mississippi/ms, missouri/mo, montana/mt, "
        "nebraska/ne, nevada/nv, new hampshire/nh, new jersey/nj, new mexico/nm, new york/ny, "
        "north carolina/nc, north dakota/nd, ohio/oh, oklahoma/ok, oregon/or, pennsylvania/pa, "
        "rhode island/ri, south carolina/sc, south dakota/sd, tennessee/tn, texas/tx, utah/ut, "
        "vermont/vt, virginia/va, washington/wa, west virginia/wv, wisconsin/wi, wyoming/wy"
    ),
    "canada": "alberta/ab, british columbia/bc, manitoba/mb, nova scotia/ns, ontario/on, quebec/qc",
}


def _by_name(listed: str, *within: str) -> dict[str, list[str]]:
    groups = (group.split("/") for group in listed.split(", "))
    return {name: [*within, names[0]] for names in groups for name in names}


_REGIONS = _by_name(_COUNTRIES) | {
    name: steps for country, parts in _PARTS.items() for name, steps in _by_name(parts, country).items()
}


def region(text: str) -> list[str]:
    """Names such as "TX, U.S." in their usual form, the widest first. An unknown name stays as it is."""
    names = filter(None, (name.strip() for name in reversed(text.lower().replace(".", "").split(","))))
    return list(dict.fromkeys(step for name in names for step in _REGIONS.get(name, [name])))

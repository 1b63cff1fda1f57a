from pylib.cards import Rules

VARIANTS = {
    "random-draw": Rules(),
    "top-card": Rules(top_card=True),
    "missing-return": Rules(top_card=True, missing_return=True),
    "shared-seed": Rules(top_card=True, shared_seed=True),
    "as-coded": Rules.named("as-coded"),
}

//! The few words that the reader knows. Everything else it learns from the list.
//!
//! Words are in lower case, with spaces between them. `|` parts one peg's names from the next one's.

/// Names that give the pegs an order, from the left. Numbers do too.
pub const NAMES_BY_PLACE: [&str; 11] = [
    "a|b|c|d|e|f|g|h",
    "x|y|z",
    "p|q|r",
    "l|m c|r",
    "i|ii|iii|iv|v",
    "left|middle center centre mid spare aux temp|right",
    "first one|second two|third three|fourth four|fifth five",
    "izquierda gauche links esquerda sinistra|centro medio milieu mitte meio|derecha droite rechts direita destra",
    "左 甲|中 中央 乙|右 丙",
    "а|б|в|г",
    "α alpha|β beta|γ gamma|δ delta",
];

/// Names for the source, the spare and the goal. Any one of these words gives its peg that role.
pub const ROLES: &str = "source src start beg begin origin initial origen origem départ quelle\
    |auxiliary aux spare helper help temp temporary tmp middle mid via buffer intermediate auxiliar auxiliaire\
    |target destination dest dst end goal final finish destino arrivée ziel";

/// These are pegs only where they vary.
pub const ROLES_THAT_ARE_ALSO_WORDING: &str = "from|with using by other|to";

/// The same roles by their initials, which only count as a whole set.
pub const INITIALS_OF_ROLES: [&str; 3] = ["s|a h i m t v|d", "s|a h i m v|t", "s|a h m t|e"];

/// Words that say what the next value is.
pub const BEFORE_FROM: &str = "from off source src start origin de von da van desde из с 从 ←";
pub const BEFORE_TO: &str =
    "to onto on into target destination dest dst end vers nach para naar на 到 移到 →";
pub const BEFORE_DISK: &str = "disk disc ring plate disque disco scheibe schijf диск";

/// What languages print for a value that is missing.
pub const MISSING: &str = "none null nil undefined nan";

/// What stands for an empty peg in a printed board.
pub const EMPTY: &str = "empty nothing none nil vide vacío leer - -- --- _ . ∅";

/// Words that speak of the whole puzzle, and so not of one move.
pub const WHOLE_PUZZLE: &str =
    "hanoi hanoï all tower towers disks discs rings disques discos scheiben solving solved solution puzzle";

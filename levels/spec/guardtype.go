package spec

import (
	"image/color"
	"slices"
	"strings"

	"tiptoe/ai/geom"
)

// GuardType describes a kind of guard, which is any kind of person, animal or camera.
type GuardType struct {
	Kind      GuardKind
	Spellings []string
	// Like is the kind that a level's own kind started from. It is empty for a kind of the game or the program.
	Like GuardKind
	// Sight and Sweep are the defaults.
	Sight Sight
	Sweep float32
	// Tree names one of the game's tree files, or with OwnTree the entry of Level.Trees of that name, if there is one.
	Tree    string
	OwnTree bool
	// With sets facts of every guard of the kind. [GuardType.Settings] adds a guard's own.
	With []Setting
	// Hearing is how many tiles away it can hear. At 0 it is deaf.
	Hearing float32
	// Speed multiplies the pace that its tasks give.
	Speed float32
	Side  Side
	Look  Look
	// Walks is false for a camera, which is fixed, only sees, and has a sweep and an operator.
	Walks bool
	// Patrols gives it a generated patrol unless it has one. Other kinds stay at their post.
	Patrols bool
	// Operates lets it watch a camera's picture, if it is of the garrison.
	Operates    bool
	Armed, Nose bool
	// StoppedByDoors keeps it from opening doors, as a dog is. Other kinds open any, locked or not.
	StoppedByDoors bool
	Help           string
	// Color marks it on a plan of the level, unless its look has a colour.
	Color color.RGBA
}

// New returns a guard of this kind who stands at a cell and faces east.
func (t *GuardType) New(at geom.Cell) Guard {
	return Guard{Kind: t.Kind, At: at, Sight: t.Sight, Sweep: t.Sweep, Operator: -1}
}

// CanOperate reports whether a guard of this kind may be a camera's operator.
func (t *GuardType) CanOperate() bool { return t.Operates && t.Side == Garrison }

// Settings returns the facts that a guard of this kind starts with: the kind's,
// and its own, which win. Treat the result as read-only.
func (t *GuardType) Settings(g *Guard) []Setting {
	if len(g.With) == 0 {
		return t.With
	}
	all := slices.Clone(t.With)
	for _, own := range g.With {
		all = own.Into(all)
	}
	return all
}

// Setting is the value that a level gives a fact of a guard's tree. Only the tree knows the fact's type.
type Setting struct {
	// Value is the text as written, or a tile of the map as "[9, 2]".
	Fact, Value string
	// Where is its place in a file, for messages. It may be empty, and stays out of replays.
	Where string `json:"-"`
}

// Into puts the setting in a list, in place of any for the same fact in any letter case.
func (s Setting) Into(list []Setting) []Setting {
	if i := slices.IndexFunc(list, func(old Setting) bool { return strings.EqualFold(old.Fact, s.Fact) }); i >= 0 {
		list[i] = s
		return list
	}
	return append(list, s)
}

// Side is whom a kind of guard belongs with.
type Side string

// The sides. The player is one of the intruders.
const (
	Garrison  Side = "garrison"
	Civilians Side = "civilians"
	Intruders Side = "intruders"
)

// Sides lists the sides.
var Sides = []Side{Garrison, Civilians, Intruders}

// Look is how a kind of guard is drawn.
type Look struct {
	Figure Figure
	// Color tints the clothes. The zero colour leaves the figure its own.
	Color color.RGBA
	// Costume dresses a person in place of the figure's own clothes. It may be empty.
	Costume Costume `json:",omitempty"`
}

// Costume is one of the game's sets of clothes.
type Costume string

// The costumes. The first three have masks, and a bearer carries a lantern.
const (
	Gown      Costume = "gown"
	Tails     Costume = "tails"
	Harlequin Costume = "harlequin"
	Apron     Costume = "apron"
	Stripes   Costume = "stripes"
	Robe      Costume = "robe"
	Hawker    Costume = "hawker"
	Sailor    Costume = "sailor"
	Bearer    Costume = "bearer"
)

// Costumes lists the costumes.
var Costumes = []Costume{Gown, Tails, Harlequin, Apron, Stripes, Robe, Hawker, Sailor, Bearer}

// Figure is one of the game's drawings of a guard.
type Figure string

// The figures.
const (
	GuardFigure    Figure = "guard"
	SentryFigure   Figure = "sentry"
	CameraFigure   Figure = "camera"
	DogFigure      Figure = "dog"
	CivilianFigure Figure = "civilian"
	CaptainFigure  Figure = "captain"
)

// Figures lists the figures.
var Figures = []Figure{GuardFigure, SentryFigure, CameraFigure, DogFigure, CivilianFigure, CaptainFigure}

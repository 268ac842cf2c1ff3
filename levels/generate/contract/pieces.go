package contract

// piece is what stands on a tile. Its value is its symbol in the map.
type piece byte

// The pieces of every level.
const (
	bare   piece = '.'
	wall   piece = '#'
	window piece = '='
	door   piece = 'D'
)

// Furniture that is as solid as a wall.
const (
	bookshelf piece = 'B'
	shelves   piece = 'S'
	cabinet   piece = 'C'
	pillar    piece = 'I'
	tree      piece = 'T'
	hedge     piece = 'X'
	machine   piece = 'M'
	rock      piece = 'R'
	tent      piece = 'N'
)

// What blocks feet but not sight.
const (
	bars    piece = '|'
	railing piece = '+'
	water   piece = '~'
)

// Low cover.
const (
	table    piece = 't'
	banquet  piece = 'q'
	desk     piece = 'd'
	counter  piece = 'n'
	sofa     piece = 'u'
	pew      piece = 'w'
	piano    piece = 'i'
	statue   piece = 's'
	plant    piece = 'p'
	crate    piece = 'x'
	barrel   piece = 'o'
	sacks    piece = 'k'
	fountain piece = 'f'
	well     piece = 'e'
	stove    piece = 'v'
	display  piece = 'y'
	cart     piece = 'r'
	altar    piece = 'a'
	cannon   piece = 'g'
	safe     piece = 'z'
)

// rails only lie on the floor.
const rails piece = ':'

// Hiding places, which can be walked on.
const (
	wardrobe piece = 'W'
	curtain  piece = 'U'
	bush     piece = 'Y'
	haystack piece = 'K'
	basket   piece = 'O'
)

// furniture gives the word of each piece that needs a line in the level's legend.
var furniture = map[piece]string{
	bookshelf: "bookshelf", shelves: "shelves", cabinet: "cabinet", pillar: "pillar", tree: "tree", hedge: "hedge", machine: "machine", rock: "rock", tent: "tent",
	bars: "bars", railing: "railing", water: "water", rails: "rails",
	table: "table", banquet: "banquet", desk: "desk", counter: "counter", sofa: "sofa", pew: "pew", piano: "piano", statue: "statue",
	plant: "plant", crate: "crate", barrel: "barrel", sacks: "sacks", fountain: "fountain", well: "well", stove: "stove",
	display: "display", cart: "cart", altar: "altar", cannon: "cannon", safe: "safe",
	wardrobe: "wardrobe", curtain: "curtain", bush: "bush", haystack: "haystack", basket: "basket",
}

func (p piece) hides() bool {
	return p == wardrobe || p == curtain || p == bush || p == haystack || p == basket
}

func (p piece) walkable() bool { return p == bare || p == rails || p == door || p.hides() }

func (p piece) opaque() bool {
	switch p {
	case wall, door, bookshelf, shelves, cabinet, pillar, tree, hedge, machine, rock, tent:
		return true
	}
	return false
}

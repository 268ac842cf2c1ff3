package contract

// class says how an area is joined to others.
type class uint8

const (
	outside class = iota // Public ground, where the player starts.
	yard                 // Open ground within the bounds.
	hall                 // What people pass through.
	room
	vault // Where the prize is.
)

func (c class) indoors() bool { return c >= hall }

// purpose is what an area is for.
type purpose struct {
	name  string
	class class
	floor string
	// layouts furnish it, in turn.
	layouts []layout
}

func use(name string, class class, floor string, layouts ...layout) *purpose {
	return &purpose{name, class, floor, layouts}
}

// Public ground.
var (
	street    = use("street", outside, "cobbles", scatter(cart, 2, 1, 220), scatter(barrel, 1, 1, 130), lining(basket, 1, 70))
	meadow    = use("meadow", outside, "grass", scatter(tree, 1, 1, 45), scatter(bush, 1, 1, 120))
	wasteland = use("waste ground", outside, "dirt", scatter(crate, 1, 1, 90), scatter(tree, 1, 1, 160), scatter(bush, 1, 1, 140))
	bridge    = use("bridge", outside, "boards")
)

// Open ground.
var (
	garden          = use("garden", yard, "grass", rows(hedge, 4, 1, 4, 5), scatter(tree, 1, 1, 60), scatter(statue, 1, 1, 90), scatter(bush, 1, 1, 70))
	lawn            = use("lawn", yard, "grass", rows(tree, 1, 1, 5, 5), scatter(hedge, 3, 1, 110), scatter(bush, 1, 1, 90))
	parterre        = use("parterre", yard, "gravel", centerpiece(statue, 1, 1), rows(plant, 2, 1, 2, 2), lining(bush, 1, 20))
	drive           = use("drive", yard, "gravel", centerpiece(fountain, 3, 3))
	orchard         = use("orchard", yard, "grass", rows(tree, 1, 1, 3, 4), scatter(haystack, 1, 1, 110), scatter(cart, 2, 1, 260))
	graveyard       = use("graveyard", yard, "dirt", rows(statue, 1, 1, 2, 2), lining(bush, 1, 20))
	court           = use("court", yard, "bricks", centerpiece(fountain, 3, 3), rows(plant, 1, 1, 3, 3), scatter(bush, 1, 1, 50))
	garth           = use("garth", yard, "grass", centerpiece(well, 1, 1), rows(plant, 2, 1, 3, 3), scatter(bush, 1, 1, 50))
	stableYard      = use("yard", yard, "dirt", scatter(cart, 2, 1, 60), lining(haystack, 1, 20), lining(barrel, 2, 12))
	sculptureGarden = use("sculpture garden", yard, "grass", rows(statue, 1, 1, 4, 4), scatter(hedge, 3, 1, 60), scatter(bush, 1, 1, 70))
	terrace         = use("terrace", yard, "bricks", rows(tree, 1, 1, 5, 5), scatter(table, 1, 1, 45), lining(bush, 1, 30))
	quay            = use("quay", yard, "flagstones", scatter(tent, 3, 2, 150), scatter(crate, 2, 2, 90), scatter(barrel, 1, 1, 70), working(sacks, 25), scatter(basket, 1, 1, 130))
	pier            = use("pier", yard, "boards", lining(barrel, 1, 14))
	shipDeck        = use("deck", yard, "deck", centerpiece(pillar, 1, 1), lining(cannon, 1, 6), working(barrel, 14), lining(basket, 1, 20))
	sidings         = use("sidings", yard, "gravel", scatter(crate, 2, 1, 110), scatter(barrel, 1, 1, 110), lining(basket, 1, 45))
	railBed         = use("track", yard, "dirt")
	bailey          = use("bailey", yard, "dirt", scatter(well, 1, 1, 900), scatter(cart, 2, 1, 110), scatter(tent, 2, 2, 130), lining(cannon, 1, 16), scatter(haystack, 1, 1, 120))
	lanes           = use("lanes", yard, "cobbles", lining(crate, 2, 16), lining(barrel, 1, 22), lining(basket, 1, 40))
	timberYard      = use("timber yard", yard, "dirt", rows(crate, 4, 1, 2, 2), working(sacks, 12), lining(haystack, 1, 20))
	exerciseYard    = use("exercise yard", yard, "gravel", scatter(pillar, 2, 2, 140), scatter(pew, 3, 1, 90), working(sacks, 40), lining(basket, 1, 40))
	tunnel          = use("tunnel", yard, "dirt", lining(barrel, 1, 25))
	cavern          = use("cavern", yard, "gravel", scatter(rock, 2, 2, 70), scatter(cart, 2, 1, 80), working(sacks, 14), lining(basket, 1, 30))
)

// Halls.
var (
	corridor    = use("corridor", hall, "flagstones", lining(curtain, 1, 22))
	colonnade   = use("colonnade", hall, "marble", lining(plant, 1, 18), lining(curtain, 1, 30))
	lobby       = use("entrance hall", hall, "marble", rows(pillar, 1, 1, 3, 3), lining(plant, 1, 9), lining(curtain, 1, 24))
	rotunda     = use("rotunda", hall, "marble", centerpiece(statue, 2, 2), circle(pillar), lining(pew, 2, 12), lining(curtain, 1, 24))
	church      = use("nave", hall, "flagstones", rows(pew, 1, 3, 2, 2), lining(pillar, 1, 4), lining(curtain, 1, 24))
	choir       = use("choir", hall, "marble", centerpiece(altar, 2, 2), rows(pillar, 1, 1, 4, 4), working(statue, 10), lining(curtain, 1, 20))
	gamingFloor = use("gaming floor", hall, "carpet", rows(pillar, 1, 1, 9, 9), served(table, 2, 2, 4, 4, workplace), lining(machine, 2, 8), lining(curtain, 1, 24))
	foyer       = use("foyer", hall, "marble", scatter(pillar, 1, 1, 30), lining(sofa, 2, 14), lining(curtain, 1, 24))
	stalls      = use("stalls", hall, "carpet", served(pew, 5, 1, 2, 2, workplace), lining(pillar, 1, 6), lining(curtain, 1, 16))
	stage       = use("stage", hall, "boards", centerpiece(piano, 2, 2), scatter(tree, 1, 1, 30), lining(curtain, 1, 7), working(crate, 14))
	cellBlock   = use("cell block", hall, "plates", lining(wall, 1, 4), beds(5), scatter(table, 1, 1, 45), lining(basket, 1, 24))
	warehouse   = use("warehouse", hall, "boards", rows(shelves, 4, 1, 2, 2), lining(crate, 2, 8), working(sacks, 14), lining(basket, 1, 20))
)

// Rooms.
var (
	treasury     = use("strongroom", vault, "tiles", rows(pillar, 1, 1, 3, 3), lining(safe, 1, 5), lining(curtain, 1, 20))
	dormitory    = use("dormitory", room, "boards", beds(2), lining(wardrobe, 1, 20), centerpiece(table, 1, 1))
	mess         = use("mess", room, "bricks", served(table, 3, 1, 2, 3, seat), lining(barrel, 1, 12), lining(basket, 1, 30))
	kitchen      = use("kitchen", room, "tiles", centerpiece(table, 2, 1), working(stove, 9), lining(counter, 3, 10), lining(basket, 1, 24))
	guardroom    = use("guardroom", room, "flagstones", centerpiece(table, 2, 1), lining(cabinet, 2, 12), lining(wardrobe, 1, 24))
	store        = use("storeroom", room, "boards", rows(shelves, 2, 1, 2, 2), lining(crate, 2, 8), lining(basket, 1, 20))
	cellar       = use("cellar", room, "bricks", rows(barrel, 2, 1, 2, 2), working(barrel, 10), lining(basket, 1, 20))
	workshop     = use("workshop", room, "plates", centerpiece(machine, 2, 2), working(counter, 7), lining(crate, 1, 12), lining(basket, 1, 24))
	office       = use("office", room, "parquet", served(desk, 2, 1, 2, 3, workplace), lining(cabinet, 2, 10), lining(wardrobe, 1, 24))
	study        = use("study", room, "carpet", centerpiece(desk, 2, 1), lining(bookshelf, 3, 8), lining(curtain, 1, 20))
	library      = use("library", room, "parquet", rows(bookshelf, 3, 1, 2, 2), working(desk, 16), lining(curtain, 1, 24))
	scriptorium  = use("scriptorium", room, "boards", served(desk, 1, 1, 2, 3, workplace), lining(bookshelf, 2, 9), lining(curtain, 1, 24))
	salon        = use("salon", room, "carpet", centerpiece(table, 1, 1), lining(sofa, 2, 8), lining(plant, 1, 12), lining(curtain, 1, 20))
	music        = use("music room", room, "parquet", centerpiece(piano, 2, 2), lining(sofa, 2, 10), working(statue, 16), lining(curtain, 1, 20))
	dining       = use("dining room", room, "parquet", served(banquet, 3, 1, 2, 3, seat), lining(cabinet, 2, 14), lining(curtain, 1, 24))
	bedroom      = use("bedroom", room, "carpet", beds(14), lining(wardrobe, 1, 14), centerpiece(sofa, 2, 1), lining(cabinet, 1, 12))
	baths        = use("bath house", room, "tiles", centerpiece(water, 3, 3), lining(statue, 1, 7), lining(basket, 1, 20))
	conservatory = use("summer house", room, "tiles", centerpiece(fountain, 2, 2), lining(plant, 1, 4), lining(bush, 1, 14))
	gallery      = use("gallery", room, "parquet", rows(wall, 2, 1, 3, 3), lining(sofa, 2, 14), working(statue, 16), lining(curtain, 1, 24))
	sculptures   = use("sculpture hall", room, "marble", rows(statue, 1, 1, 2, 2), lining(pillar, 1, 6), lining(curtain, 1, 24))
	cases        = use("cabinet room", room, "carpet", rows(display, 2, 1, 2, 2), working(display, 10), lining(curtain, 1, 24))
	cloakroom    = use("cloakroom", room, "tiles", centerpiece(counter, 3, 1), lining(wardrobe, 1, 7), working(cabinet, 14))
	tearoom      = use("tea room", room, "tiles", served(table, 1, 1, 2, 3, seat), working(counter, 14), lining(curtain, 1, 24))
	bar          = use("bar", room, "boards", served(counter, 3, 1, 3, 3, workplace), lining(barrel, 1, 8), lining(curtain, 1, 20))
	cardroom     = use("card room", room, "carpet", served(table, 2, 1, 3, 3, workplace), lining(sofa, 2, 12), lining(curtain, 1, 20))
	dressingRoom = use("dressing room", room, "boards", working(desk, 8), lining(wardrobe, 1, 8), centerpiece(sofa, 2, 1))
	cabin        = use("cabin", room, "parquet", centerpiece(desk, 2, 1), beds(12), lining(wardrobe, 1, 20))
	hold         = use("hold", room, "boards", lining(crate, 2, 5), scatter(barrel, 1, 1, 25), lining(basket, 1, 20))
	coach        = use("coach", room, "carpet", lining(sofa, 1, 3), lining(curtain, 1, 20))
	engine       = use("engine room", room, "plates", lining(machine, 3, 8), working(stove, 12), lining(sacks, 1, 10))
)

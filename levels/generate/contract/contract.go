package contract

import (
	"fmt"

	"tiptoe/ai/dice"
)

// Hardest is the highest difficulty. The lowest is 1.
const Hardest = 5

// grade is what a difficulty asks for.
type grade struct {
	// rx and ry are about half the width and the height of the place.
	rx, ry int
	// sight is the range of the guards' cones.
	guards, sight int
	// keys is the number of locks, and leg the walk from one key or goal to the next.
	keys, leg int
	entrances int
	// lampGap is the distance between lamps, and elbowRoom that between the starts of rounds.
	lampGap, elbowRoom int
	// onRoute is how many in a hundred of the tries to place a round are on the player's route.
	onRoute int
	// pressure is the most that a tile of that route may be watched, in hundredths of the time.
	// meanPressure is the most for the whole route, in thousandths.
	pressure, meanPressure int
	coins                  int
}

var grades = [Hardest]grade{
	{rx: 32, ry: 23, guards: 13, sight: 5, keys: 2, leg: 85, entrances: 4, lampGap: 15, elbowRoom: 10, onRoute: 40, pressure: 28, meanPressure: 35, coins: 5},
	{rx: 38, ry: 27, guards: 30, sight: 5, keys: 2, leg: 95, entrances: 4, lampGap: 15, elbowRoom: 8, onRoute: 25, pressure: 32, meanPressure: 46, coins: 4},
	{rx: 45, ry: 32, guards: 65, sight: 6, keys: 2, leg: 95, entrances: 4, lampGap: 15, elbowRoom: 7, onRoute: 20, pressure: 32, meanPressure: 42, coins: 4},
	{rx: 53, ry: 37, guards: 125, sight: 6, keys: 2, leg: 105, entrances: 5, lampGap: 14, elbowRoom: 6, onRoute: 15, pressure: 38, meanPressure: 54, coins: 3},
	{rx: 63, ry: 43, guards: 230, sight: 8, keys: 3, leg: 80, entrances: 5, lampGap: 11, elbowRoom: 5, onRoute: 10, pressure: 50, meanPressure: 100, coins: 3},
}

var properNames = []string{
	"Aldermoor", "Bellweather", "Corvane", "Dunmarrow", "Eastwick", "Fennimore", "Greyling", "Hollowmere", "Ivesham", "Juniper",
	"Kestrel", "Larkspur", "Marchbanks", "Nettlefold", "Orlaine", "Pemberley", "Quillon", "Ravenscar", "Saltmarsh", "Thistledown",
	"Umberlow", "Vantry", "Whitlock", "Yarrow", "Amberley", "Brackwater", "Cinderby", "Foxglove", "Gannet", "Tallow",
}

// Draft is a generated level.
type Draft struct {
	Name string
	// Place and Twist are a word each, such as "museum" and "hounds".
	Place, Twist string
	// YAML is the level file.
	YAML []byte
}

// Generate returns one of the candidates for a seed, at a difficulty from 1 to [Hardest].
// A seed's candidates are all the same kind of place, and twelve seeds in a row give twelve kinds.
func Generate(seed uint64, difficulty, candidate int) (Draft, error) {
	const attempts = 200
	if difficulty < 1 || difficulty > Hardest {
		return Draft{}, fmt.Errorf("there is no difficulty %d; give 1 to %d", difficulty, Hardest)
	}
	count := uint64(len(places))
	kind := places[(seed%count+5*uint64(difficulty-1))%count]
	for attempt := range uint64(attempts) {
		s := &site{
			random:     &random{dice.New(seed, uint64(difficulty), uint64(candidate), attempt)},
			difficulty: difficulty, grade: grades[difficulty-1], place: kind,
		}
		// A small place may not hold the route and the guards, so it grows with each attempt.
		const roomy = 46
		growth := max(0, min(int(attempt), roomy-s.grade.rx))
		s.grade.rx, s.grade.ry = s.grade.rx+growth, s.grade.ry+growth*7/10
		s.build()
		h := &heist{site: s}
		if !h.plan() {
			continue
		}
		if people := hireStaff(h); len(people.guards) >= s.grade.guards*93/100 {
			h.light()
			name := fmt.Sprintf(kind.title, pick(s.random, properNames))
			return Draft{Name: name, Place: kind.word, Twist: s.twist.word, YAML: h.write(name, people.guards)}, nil
		}
	}
	return Draft{}, fmt.Errorf("no %s could be laid out from seed %d; try another seed", kind.word, seed)
}

// build paints the plan, turns it some way round, and puts in doors and furniture.
func (s *site) build() {
	s.twist = pick(s.random, filter(twists, func(t twist) bool { return s.place.wired || !t.wired }))
	p := &plan{random: s.random, rx: s.percent(s.grade.rx, 94, 108), ry: s.percent(s.grade.ry, 94, 108)}
	p.grid = newGrid(square(point{}, 2*p.rx))
	s.place.paint(p)
	size := p.painted().Size()
	// A screen is wider than it is high, so a long place lies on its side.
	s.grid = p.turned(s.chance(50), s.chance(50), size.X < size.Y*5/4 && s.chance(50))
	s.survey()
	(&mason{s}).cutDoors()
	(&furnisher{s}).furnish()
}

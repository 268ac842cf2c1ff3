package sense

import "tiptoe/ai/geom"

// Band is how sure an agent is that something is wrong.
type Band uint8

// The bands, in rising order.
const (
	Calm Band = iota
	Suspicious
	Alert
)

// String returns the band's name in lower case.
func (b Band) String() string { return [...]string{"calm", "suspicious", "alert"}[b] }

// Threshold is the border of a band. The band is entered at a level of Enter or
// more and left at Leave or less, so a level that hovers does not flicker.
type Threshold struct{ Enter, Leave float32 }

// Meter says how awareness, a level from 0 to 1, rises and falls.
type Meter struct {
	// Rate returns how much a hostile in sight adds in a second. It is asked
	// once a look and holds until the next; the highest counts. It must not
	// change the system. Nil means [DefaultRate].
	Rate func(*Candidate) float32
	// Drain is how much goes in a second while nothing adds.
	Drain float32
	// The borders of the upper bands.
	Suspicious, Alert Threshold
}

// DefaultMeter returns the meter that a system starts with.
func DefaultMeter() Meter {
	return Meter{
		Rate:       DefaultRate,
		Drain:      0.125,
		Suspicious: Threshold{Enter: 0.3, Leave: 0.1},
		Alert:      Threshold{Enter: 1, Leave: 0.5},
	}
}

// DefaultRate fills the meter in a quarter of a second at the eye and in two
// seconds at full range, and half as fast at the sides of the cone. A game
// multiplies it by what only it knows, such as light and gait.
func DefaultRate(c *Candidate) float32 {
	var nearness float32
	if c.Cone != nil {
		nearness = geom.Positive(1 - c.Distance()/c.Cone.Range())
	}
	return (0.25 + geom.Mul(1.75, nearness*nearness)) * (1 + c.Centrality())
}

// SetMeter replaces the meter of all agents. Call it at set-up: snapshots do
// not hold it.
func (p *System) SetMeter(meter Meter) {
	if meter.Rate == nil {
		meter.Rate = DefaultRate
	}
	meter.Drain = geom.Positive(meter.Drain)
	p.awareness.Meter = meter
}

// bandAt returns the band for a level, given the band before.
func (m *Meter) bandAt(level float32, before Band) Band {
	switch {
	case m.Alert.holds(level, before >= Alert):
		return Alert
	case m.Suspicious.holds(level, before >= Suspicious):
		return Suspicious
	}
	return Calm
}

func (t Threshold) holds(level float32, within bool) bool {
	return level > 0 && (level >= t.Enter || within && level > t.Leave)
}

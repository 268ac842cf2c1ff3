package sim

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/world"
)

const (
	// CoinReach is how far a coin is heard where it lands.
	CoinReach = 6
	// throwRange is how far one can be thrown.
	throwRange = 9
	coinsAloft = 4
)

// flight is a coin in the air, or none while lands is 0.
type flight struct {
	place geom.Vec
	lands fact.Tick
}

// Landing returns where a coin thrown at a place would land. It flies over low
// cover, and drops before anything taller.
func (m *Match) Landing(aim geom.Vec) geom.Vec {
	const step = 0.125
	if m.Player.ID.IsZero() {
		return aim
	}
	from := m.playerPlace()
	direction := aim.Sub(from).Unit()
	if !(direction.LenSq() > 0.5) {
		return from
	}
	reach := min(from.Dist(aim), m.World.Cast(from, direction, throwRange+1)-2*step, throwRange)
	landing := from
	for flown := float32(step); flown <= reach; flown += step {
		switch place := from.Add(direction.Scale(flown)); m.World.Tile(place.Cell()) {
		case world.Window:
			return landing
		case world.Floor, world.Door:
			landing = place
		}
	}
	return landing
}

func (m *Match) throw(aim geom.Vec) {
	p := &m.Player
	for i := range m.coins {
		if coin := &m.coins[i]; coin.lands == 0 && p.Coins > 0 && p.Hiding.IsZero() {
			p.Coins--
			*coin = flight{m.Landing(aim), m.Now + actor.CoinFlight}
			m.Announce(actor.Cue{Kind: actor.CoinThrown, Place: m.playerPlace(), Target: coin.place, Who: p.ID})
			return
		}
	}
}

func (m *Match) landCoins() {
	for i := range m.coins {
		if coin := &m.coins[i]; coin.lands != 0 && m.Now >= coin.lands {
			m.Sound(m.CoinSound, actor.Cue{Kind: actor.CoinLanded, Place: coin.place, Reach: CoinReach})
			*coin = flight{}
		}
	}
}

package dice

// Source is a stream of random numbers (SplitMix64). The zero value is a valid stream.
type Source uint64

// New returns the stream named by a seed and any further words, such as an
// agent's index and a tick. Different names give unrelated streams.
func New(seed uint64, names ...uint64) Source {
	s := Source(seed)
	for _, name := range names {
		s = Source(s.Uint64() ^ name)
	}
	return Source(s.Uint64())
}

// Uint64 returns the next 64 random bits.
func (s *Source) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Intn returns a number from 0 to n-1. n is from 1 to 2^31.
func (s *Source) Intn(n int) int { return int((s.Uint64() >> 32) * uint64(n) >> 32) }

// Between returns a number from low to high, both included.
func (s *Source) Between(low, high int) int { return low + s.Intn(high-low+1) }

// Float returns a number in [0, 1).
func (s *Source) Float() float32 { return float32(float32(s.Uint64()>>40) / (1 << 24)) }

package query

import "tiptoe/ai/geom"

// Score turns a test's answers into points: 0 for the worst answer among the
// items that passed the filters, 1 for the best, and in proportion between.
// An item with no answer gets 0, as do all items if all answers are equal.
type Score struct {
	test    Test
	lowest  bool
	squared bool
	weight  float32
}

// Highest prefers high answers.
func Highest(test Test) Score { return Score{test: test, weight: 1} }

// Lowest prefers low answers.
func Lowest(test Test) Score { return Score{test: test, lowest: true, weight: 1} }

// Squared squares the points, which sets the very best further apart.
func (s Score) Squared() Score {
	s.squared = true
	return s
}

// Weight multiplies the points, after any squaring. The default is 1.
func (s Score) Weight(weight float32) Score {
	s.weight = weight
	return s
}

// scale is the range of one test's answers.
type scale struct{ low, high float32 }

// maxAnswer stands in for infinite answers, so that their range is still a number.
const maxAnswer = 1e38

func scaleOf(answers []float32) scale {
	s := scale{maxAnswer, -maxAnswer}
	for _, value := range answers {
		if value < s.low {
			s.low = value
		}
		if value > s.high {
			s.high = value
		}
	}
	return scale{max(s.low, -maxAnswer), min(s.high, maxAnswer)}
}

func (s *Score) points(value float32, span scale) float32 {
	if !(span.low < span.high) {
		return 0
	}
	var share float32
	switch {
	case value >= span.high:
		share = 1
	case value > span.low:
		share = (value - span.low) / (span.high - span.low)
	case !Answered(value):
		return 0
	}
	if s.lowest {
		share = 1 - share
	}
	if s.squared {
		share *= share
	}
	return geom.Mul(share, s.weight)
}

package treefile

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree/value"
)

const (
	// maxVarying is how many numbers of one generator or test may come from facts.
	maxVarying = 6
	// maxVariants is how many forms of it are kept.
	maxVariants = 256
)

type varyingNumbers [maxVarying]float32

// variants builds a generator or a test for each set of numbers that facts give
// it. That is only a cache, so no snapshot needs it.
type variants[T any] struct {
	args    Args
	build   func(Args) (T, error)
	varying []int // the parameters whose arguments are not constants
	built   map[varyingNumbers]variant[T]
}

type variant[T any] struct {
	part T
	ok   bool
}

// buildPart is [build] for a generator or a test. If that asks for a plain number
// and is given a fact, vary makes the part from its variants and a sample of them.
func buildPart[T any](l *loader, t table[T], c call, fx *effects, vary func(v *variants[T], sample T) T) (part T, err error) {
	w, args, err := prepare(l, t, c, fx, nil)
	if err != nil {
		return part, err
	}
	if part, err = w.build(args); args.unfixed == nil || err != nil {
		return part, cmp.Or(err, args.unfixed)
	}
	v := &variants[T]{args: args, build: w.build, built: map[varyingNumbers]variant[T]{}}
	for i, b := range args.bound {
		if number, ok := b.value.(value.Value[float32]); ok && !number.IsConstant() {
			v.varying = append(v.varying, i)
		}
	}
	if len(v.varying) > maxVarying {
		return part, args.unfixed
	}
	var sample varyingNumbers
	for i, index := range v.varying {
		sample[i] = w.Params[index].within(1)
	}
	if _, fixed := v.with(sample); fixed.unfixed != nil { // It is a time or a flag that varies.
		return part, fixed.unfixed
	}
	return vary(v, part), nil
}

// of returns the part for an agent's numbers, or false if one is missing or refused.
func (v *variants[T]) of(agent fact.ID) (part T, ok bool) {
	var numbers varyingNumbers
	for i, index := range v.varying {
		if numbers[i], ok = valueOf[float32](&v.args.bound[index]).Peek(agent); !ok {
			return part, false
		}
	}
	known, ok := v.built[numbers]
	if !ok {
		if len(v.built) == maxVariants {
			clear(v.built)
		}
		known, _ = v.with(numbers)
		v.built[numbers] = known
	}
	return known.part, known.ok
}

func (v *variants[T]) with(numbers varyingNumbers) (variant[T], Args) {
	fixed := Args{&use{entry: v.args.entry, bound: slices.Clone(v.args.bound)}}
	for i, index := range v.varying {
		fixed.bound[index].value = value.Constant(numbers[i])
	}
	part, err := v.build(fixed)
	return variant[T]{part, err == nil}, fixed
}

package fact

import "tiptoe/ai/digest"

// Digest mixes in every value of every fact, with the fact's name and the index
// of the thing that has it. What agents watch plays no part, nor does the order
// in which facts were made, nor a fact that nobody has; a shared fact that is
// zero counts as one of those. See [digest.Layout] for how values count.
//
// It reads again only the facts that have changed since the last call.
func (s *Store) Digest(d *digest.Digest) {
	var sum digest.Digest // A sum does not depend on order.
	for _, k := range s.keys {
		h := k.head()
		if !h.hashed {
			h.hash, h.hashed = k.hashValues(), true
		}
		if values := h.hash; values != 0 {
			values.Text(h.name)
			sum += values
		}
	}
	*d = d.With(uint64(sum))
}

func (k *Key[T]) hashValues() (d digest.Digest) {
	values := k.values.Rows()
	for index := range k.present.All() {
		d = k.layout.Mix(d.With(uint64(index)), &values[index])
	}
	return d
}

func (k *List[T]) hashValues() (d digest.Digest) {
	for index := range k.lists.Keys() {
		items := k.lists.At(index)
		if len(items) == 0 {
			continue
		}
		d = d.With(uint64(index)<<32 | uint64(len(items)))
		for i := range items {
			d = k.layout.Mix(d, &items[i])
		}
	}
	return d
}

func (k *Shared[T]) hashValues() digest.Digest {
	var zero T
	if k.value == zero {
		return 0
	}
	return k.layout.Mix(1, &k.value)
}

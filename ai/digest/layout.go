package digest

import (
	"math"
	"reflect"
	"unsafe"
)

// Layout mixes values of any comparable type into a digest, field by field, so
// that padding, byte order and the size of int play no part. Zeros of either
// sign count as one number, and so do all NaNs. An address is never mixed in: a
// pointer counts by whether it is nil, and by its Name method if it has one.
//
// It reads fields at offsets that reflection finds once. Reflecting on every
// value would take several times as long.
type Layout[T comparable] struct{ fields []field }

// field is a part of a value that has no parts of its own.
type field struct {
	offset uintptr
	kind   reflect.Kind
	typ    reflect.Type
}

// LayoutOf returns the layout of a type.
func LayoutOf[T comparable]() Layout[T] { return Layout[T]{flatten(nil, reflect.TypeFor[T](), 0)} }

// Mix returns a digest with a value mixed in.
func (l Layout[T]) Mix(d Digest, value *T) Digest {
	return mixFields(d, l.fields, unsafe.Pointer(value))
}

func flatten(dst []field, t reflect.Type, offset uintptr) []field {
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			if f.Name != "_" {
				dst = flatten(dst, f.Type, offset+f.Offset)
			}
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			dst = flatten(dst, t.Elem(), offset+i*t.Elem().Size())
		}
	default:
		dst = append(dst, field{offset, t.Kind(), t})
	}
	return dst
}

func mixFields(d Digest, fields []field, value unsafe.Pointer) Digest {
	for i := range fields {
		var word uint64
		switch at := unsafe.Add(value, fields[i].offset); fields[i].kind {
		case reflect.Bool, reflect.Int8, reflect.Uint8:
			word = uint64(*(*uint8)(at))
		case reflect.Int32, reflect.Uint32:
			word = uint64(*(*uint32)(at))
		case reflect.Float32:
			word = floatBits(float64(*(*float32)(at)))
		default:
			word = uint64(digestOf(reflect.NewAt(fields[i].typ, at).Elem()))
		}
		d = d.With(word)
	}
	return d
}

// digestOf hashes a field of one of the less common kinds.
func digestOf(v reflect.Value) (d Digest) {
	switch {
	case v.CanInt():
		return Digest(v.Int())
	case v.CanUint():
		return Digest(v.Uint())
	case v.CanFloat():
		return Digest(floatBits(v.Float()))
	case v.CanComplex():
		return d.With(floatBits(real(v.Complex()))).With(floatBits(imag(v.Complex())))
	case v.Kind() == reflect.String:
		d.Text(v.String())
	case v.IsNil():
	case v.Kind() == reflect.Interface:
		held := reflect.New(v.Elem().Type())
		held.Elem().Set(v.Elem())
		d.Text(held.Type().String())
		return mixFields(d, flatten(nil, v.Elem().Type(), 0), held.UnsafePointer())
	default:
		if named, ok := v.Interface().(interface{ Name() string }); ok {
			d.Text(named.Name())
		}
		return d.With(1)
	}
	return d
}

func floatBits(x float64) uint64 {
	switch {
	case x == 0:
		return 0
	case math.IsNaN(x):
		return math.MaxUint64
	}
	return math.Float64bits(x)
}

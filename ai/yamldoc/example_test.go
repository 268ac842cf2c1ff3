package yamldoc_test

import (
	"fmt"

	"tiptoe/ai/yamldoc"
)

func Example() {
	doc, err := yamldoc.Parse("yard.yaml", []byte("name: Yard\nambeint: 0.3\n"))
	if err != nil {
		panic(err)
	}
	fmt.Println(doc.Get("name").Text)
	odd := doc.Pairs[1]
	fmt.Println(yamldoc.Unknown("yard.yaml", odd.Line, "key", odd.Key, []string{"name", "ambient", "map"}))
	// Output:
	// Yard
	// yard.yaml:2: unknown key "ambeint"; did you mean "ambient"?
}

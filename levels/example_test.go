package levels_test

import (
	"fmt"

	"tiptoe/levels"
)

func ExampleOpen() {
	level, err := levels.Open("city", levels.Options{Seed: 1, Guards: 200})
	fmt.Println(level.Name, len(level.Guards), err)
	// Output: City 200 <nil>
}

func ExampleParse() {
	_, err := levels.Parse("yard.yaml", []byte("map: []\nambiant: 0.5"), nil, levels.Options{Guards: levels.OwnGuards})
	fmt.Println(err)
	// Output:
	// yard.yaml:1: the map is not a block of rows; write "map: |" and indent every row below it alike, with spaces
	// yard.yaml:2: unknown key "ambiant"; did you mean "ambient"?
}

func ExampleMarshal() {
	level, _ := levels.Parse("yard.yaml", []byte("map: |\n  P.....$E"), nil, levels.Options{Guards: levels.OwnGuards})
	level.Guards = append(level.Guards, levels.NewGuard(levels.Sentry, level.Cell(4)))
	fmt.Print(string(levels.Marshal(level)))
	// Output:
	// version: 1
	// name: yard
	// map: |
	//   P.....$E
	// guards:
	//   - {at: [4, 0], kind: sentry, facing: east}
}

package storage_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos/storage"
)

func Example() {
	type Hero struct {
		Name  string
		Items []string
	}
	disk := new(storage.Memory) // a game uses its Director's Storage instead

	store := storage.New(storage.Options{Backend: disk})
	if err := storage.Set(store, "hero", Hero{Name: "Pip", Items: []string{"lamp"}}); err != nil {
		log.Fatal(err)
	}
	if err := store.Flush(); err != nil {
		log.Fatal(err)
	}

	nextDay := storage.New(storage.Options{Backend: disk})
	fmt.Println(storage.Get(nextDay, "hero", Hero{}), storage.Get(nextDay, "volume", 0.8))
	// Output: {Pip [lamp]} 0.8
}

func ExampleOptions_migrate() {
	disk := new(storage.Memory)
	old := storage.New(storage.Options{Backend: disk})
	_ = storage.Set(old, "volume", 40) // in percent
	_ = old.Flush()

	store := storage.New(storage.Options{
		Backend: disk,
		Version: 1,
		Migrate: func(s *storage.Store, from int) error {
			if from == 0 {
				return storage.Set(s, "volume", storage.Get(s, "volume", 100.0)/100)
			}
			return nil
		},
	})
	fmt.Println(storage.Get(store, "volume", 1.0))
	// Output: 0.4
}

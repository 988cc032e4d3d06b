package finish_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/internal/finish"
)

func TestEveryItemHasItsTurnAndTheFirstPanicGoesOn(t *testing.T) {
	var seen []int
	defer func() {
		if got := recover(); got != 2 || !slices.Equal(seen, []int{1, 2, 3, 4, 5}) {
			t.Errorf("recovered %v after %v, want 2 after all five", got, seen)
		}
	}()
	finish.Each([]int{1, 2, 3, 4, 5}, func(i int) {
		seen = append(seen, i)
		if i%2 == 0 {
			panic(i)
		}
	})
}

func TestWorkThatAlwaysPanicsIsGivenUp(t *testing.T) {
	defer func() {
		if got := recover(); got != "always" {
			t.Errorf("recovered %v", got)
		}
	}()
	finish.Resuming(func() { panic("always") })
}

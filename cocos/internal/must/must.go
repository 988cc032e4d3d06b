// Package must panics on the programming mistakes that many calls share, with the
// call's name and the fix in the message.
package must

import (
	"fmt"
	"math"
)

// Seconds refuses a length of time that is negative, NaN or infinite.
func Seconds(call string, seconds float64) {
	if !(seconds >= 0) || math.IsInf(seconds, 1) {
		panic(fmt.Sprintf("%s: %v is not a length of time; pass a finite number of seconds, zero or more", call, seconds))
	}
}

// Finite refuses a number that is NaN or infinite.
func Finite(call string, numbers ...float64) {
	for _, number := range numbers {
		if number-number != 0 {
			panic(fmt.Sprintf("%s: got %v; pass a finite number (look for a division by zero)", call, number))
		}
	}
}

// Count refuses a negative count.
func Count(call string, count int) {
	if count < 0 {
		panic(fmt.Sprintf("%s: the count is %d; pass zero or more", call, count))
	}
}

// Have refuses an argument that is missing.
func Have(call string, present bool, what string) {
	if !present {
		panic(fmt.Sprintf("%s: the %s is nil; pass one", call, what))
	}
}

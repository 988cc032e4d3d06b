package asset

import "fmt"

// Kind says how files become values of type T. Declare one as a package-level pointer:
// the pointer is its identity in the cache, and it needs no registration.
type Kind[T any] struct {
	// Name is the word for this kind in errors, such as "texture".
	Name string

	// Decode makes the value. It runs on any goroutine, several calls at once, so it
	// must not touch the game. The loader adds the file's name to an error, and turns a
	// panic into one.
	Decode func(*File) (T, error)

	// Variants makes the loader prefer the file made for the display's scale, such as
	// hero@2x.png for hero.png. See [File.Scale].
	Variants bool

	// Bytes returns the memory that a value holds, leaving out what it got from [Need].
	// Nil means the length of its file.
	Bytes func(T) int64

	// Update makes a value in use become like a fresh one, after [Loader.Reload]. It
	// runs on the game goroutine. With nil, only later loads get the fresh value.
	Update func(current, fresh T)

	// Refine makes a value in use show a finer variant, which has been loaded in the background
	// because the scale grew, and takes its place in the cache. It runs on the game goroutine,
	// and should change nothing but the look. With nil, only later loads get the finer one.
	Refine func(current, finer T)
}

// kind is a *Kind of any type.
type kind interface {
	name() string
	hasVariants() bool
	decode(*File) (value any, bytes int64, err error)
	updatesInPlace() bool
	update(current, fresh any) any
	refines() bool
	refine(current, finer any)
}

func (k *Kind[T]) name() string {
	if k.Name == "" {
		return "asset"
	}
	return k.Name
}

func (k *Kind[T]) hasVariants() bool { return k.Variants }

func (k *Kind[T]) updatesInPlace() bool { return k.Update != nil }

func (k *Kind[T]) refines() bool { return k.Variants && k.Refine != nil }

func (k *Kind[T]) refine(current, finer any) { k.Refine(typed[T](current), typed[T](finer)) }

func (k *Kind[T]) decode(f *File) (any, int64, error) {
	value, err := k.Decode(f)
	switch {
	case err != nil:
		return nil, 0, err
	case k.Bytes == nil:
		return value, int64(len(f.data)), nil
	}
	return value, k.Bytes(value), nil
}

func (k *Kind[T]) update(current, fresh any) any {
	if k.Update == nil {
		return fresh
	}
	k.Update(typed[T](current), typed[T](fresh))
	return current
}

func (k *Kind[T]) check(call string) {
	if k == nil || k.Decode == nil {
		panic(fmt.Sprintf("asset: %s: the kind has no Decode function; give it one", call))
	}
}

// typed returns the zero T for nil, which is what a failed load holds.
func typed[T any](value any) T {
	t, _ := value.(T)
	return t
}

// finisher is the step given to SetFinish.
type finisher func(value any, maxBytes int) (done bool, err error)

// SetFinish gives a kind a last step on l's game goroutine, such as upload to the GPU.
// It is called until it reports done, and should deal with about maxBytes of the value
// each time. No one gets the value before that. Nil removes the step.
func SetFinish[T any](l *Loader, k *Kind[T], finish func(value T, maxBytes int) (done bool, err error)) {
	if finish == nil {
		delete(l.finishers, k)
		return
	}
	l.finishers[k] = func(value any, maxBytes int) (bool, error) { return finish(typed[T](value), maxBytes) }
}

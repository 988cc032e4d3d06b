package input_test

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func newLoggedRig(t *testing.T) (*rig, *strings.Builder) {
	warnings := new(strings.Builder)
	handler := slog.NewTextHandler(warnings, &slog.HandlerOptions{Level: slog.LevelWarn})
	return newRigOf(t, cocos.App{Logger: slog.New(handler)}), warnings
}

func TestReadingAMistypedControlWarnsOnce(t *testing.T) {
	for name, read := range map[string]func(*input.Control){
		"Pressed":      func(c *input.Control) { c.Pressed() },
		"JustPressed":  func(c *input.Control) { c.JustPressed() },
		"JustReleased": func(c *input.Control) { c.JustReleased() },
		"Value":        func(c *input.Control) { c.Value() },
		"Vector":       func(c *input.Control) { c.Vector() },
	} {
		t.Run(name, func(t *testing.T) {
			r, warnings := newLoggedRig(t)
			r.in.Control("fire").Bind(input.FromTouch())
			r.in.Control("fier").Rebind(input.FromTouch(), input.FromKey(input.KeyF))
			r.in.SetBindings(r.in.Bindings())
			r.TapKey(input.KeyF)
			r.check(warnings.Len() == 0, "only reading warns")

			read(r.in.Control("fier"))
			testenv.NoAllocs(t, "a later reading", func() { read(r.in.Control("fier")) })
			for _, part := range []string{"WARN", "control=fier", "known=[fire]", "Bind it"} {
				if strings.Count(warnings.String(), part) != 1 {
					t.Errorf("want %q once in the log:\n%s", part, warnings)
				}
			}
		})
	}
}

func TestAControlThatIsIdleOnPurposeIsReadInSilence(t *testing.T) {
	r, warnings := newLoggedRig(t)
	r.in.Control("unbound").Bind(input.FromKey(input.KeyF)).SetBindings()
	r.in.Control("optional").SetBindings()
	r.in.Control("on screen").NewVirtual()
	r.in.SetBindings(input.Bindings{"saved unbound": nil})
	for _, name := range []string{"unbound", "optional", "on screen", "saved unbound"} {
		_, kept := r.in.Bindings()[name]
		r.check(!r.in.Control(name).Pressed() && kept, name+" is idle, and is saved")
	}
	if warnings.Len() > 0 {
		t.Errorf("want no warning, but got:\n%s", warnings)
	}
}

package dragonbones

import "encoding/json"

// ActionKind is a kind of [Action].
type ActionKind int

// The kinds of action, by their numbers in a file.
const (
	PlayAction  ActionKind = 0
	EventAction ActionKind = 10
	SoundAction ActionKind = 11
)

// Action is something that happens at a moment of an animation.
type Action struct {
	Time float64
	Kind ActionKind
	// Name is that of the event, the sound or the animation to play.
	Name string
	// An animation is played by the armature in Slot, or with none by this one.
	Bone, Slot string
	Ints       []int
	Floats     []float64
	Strings    []string
}

// actionList is one name, or a list of objects or of pairs such as ["gotoAndPlay", "run"].
type actionList []actionJSON

type actionJSON struct {
	Name, Bone, Slot, GotoAndPlay, GotoAndStop text
	Type                                       text
	Ints                                       list[int]
	Floats                                     list[float64]
	Strings                                    []string
}

func (l *actionList) UnmarshalJSON(data []byte) error {
	items := []json.RawMessage{data}
	if data[0] == '[' {
		items = nil
		if err := json.Unmarshal(data, &items); err != nil {
			return err
		}
	}
	for _, item := range items {
		action, err := decodeAction(item)
		if err != nil {
			return misplaced(item)
		}
		if action.Name != "" || action.GotoAndPlay != "" || action.GotoAndStop != "" {
			*l = append(*l, action)
		}
	}
	return nil
}

func decodeAction(data []byte) (action actionJSON, err error) {
	switch data[0] {
	case '{':
		err = json.Unmarshal(data, &action)
	case '[':
		var pair [2]text
		err = json.Unmarshal(data, &pair)
		action.Type, action.Name = pair[0], pair[1]
	default:
		err = json.Unmarshal(data, &action.Name)
	}
	return action, err
}

// readActions takes those that do not say their kind to be of the given one.
func (r *reader) readActions(list actionList, kind ActionKind) (actions []Action) {
	for _, raw := range list {
		action := Action{
			Kind: kind, Name: string(raw.Name), Bone: string(raw.Bone), Slot: string(raw.Slot),
			Ints: raw.Ints, Floats: raw.Floats, Strings: raw.Strings,
		}
		switch {
		case raw.GotoAndPlay != "":
			action.Kind, action.Name = PlayAction, string(raw.GotoAndPlay)
		case raw.GotoAndStop != "":
			r.note("the action %q", "gotoAndStop")
			continue
		case raw.Type == "":
		case raw.Type == "0" || raw.Type == "play" || raw.Type == "gotoAndPlay":
			action.Kind = PlayAction
		case raw.Type == "10" || raw.Type == "frame":
			action.Kind = EventAction
		case raw.Type == "11" || raw.Type == "sound":
			action.Kind = SoundAction
		default:
			r.note("the action %q", raw.Type)
			continue
		}
		actions = append(actions, action)
	}
	return actions
}

// played returns the animation that a list leaves playing, or "".
func (r *reader) played(list actionList) (name string) {
	for _, action := range r.readActions(list, PlayAction) {
		if action.Kind == PlayAction {
			name = action.Name
		}
	}
	return name
}

package dragonbones

import (
	"errors"
	"fmt"
)

// Mesh is textured triangles.
type Mesh struct {
	Vertices, UVs []Point
	Triangles     []int
	// Weights has a list for each vertex, or is nil. SlotPose then takes the vertices to the
	// armature's space, in which BonePoses has the bones as they were bound.
	Weights   [][]Weight
	SlotPose  Matrix
	BonePoses map[string]Matrix
}

// Weight is how much a bone moves a vertex.
type Weight struct {
	Bone   string
	Amount float64
}

// Matrix is a, b, c, d, tx and ty.
type Matrix [6]float64

type meshJSON struct {
	Vertices, UVs, Weights, SlotPose, BonePose list[float64]
	Triangles                                  list[int]
}

func (raw *meshJSON) read(bones []Bone) (*Mesh, error) {
	if len(raw.Vertices)%2 != 0 || len(raw.UVs) != len(raw.Vertices) {
		return nil, fmt.Errorf("it has %d numbers for vertices and %d for uvs, and needs a pair of each for every vertex; export the file again", len(raw.Vertices), len(raw.UVs))
	}
	m := &Mesh{Vertices: pointsOf(raw.Vertices), UVs: pointsOf(raw.UVs), Triangles: raw.Triangles}
	if len(raw.Weights) == 0 {
		return m, nil
	}
	if err := raw.readPoses(m, bones); err != nil {
		return nil, err
	}
	rest := raw.Weights
	for vertex := range m.Vertices {
		if len(rest) == 0 || rest[0] < 0 || 2*rest[0] >= float64(len(rest)) {
			return nil, fmt.Errorf("its weights end at vertex %d of %d; export the file again", vertex, len(m.Vertices))
		}
		weights := make([]Weight, int(rest[0]))
		rest = rest[1:]
		for i := range weights {
			bone, err := boneAt(bones, rest[0])
			if err != nil {
				return nil, fmt.Errorf("a weight of vertex %d %w", vertex, err)
			}
			weights[i] = Weight{bone, rest[1]}
			rest = rest[2:]
		}
		m.Weights = append(m.Weights, weights)
	}
	return m, nil
}

func (raw *meshJSON) readPoses(m *Mesh, bones []Bone) error {
	const stride = 1 + len(Matrix{})
	if len(raw.SlotPose) != len(Matrix{}) || len(raw.BonePose)%stride != 0 {
		return errors.New("its weights need a slotPose of 6 numbers, and a bonePose of 7 for each bone; export the file as JSON 5.5")
	}
	m.SlotPose = Matrix(raw.SlotPose)
	m.BonePoses = map[string]Matrix{}
	for rest := raw.BonePose; len(rest) > 0; rest = rest[stride:] {
		bone, err := boneAt(bones, rest[0])
		if err != nil {
			return fmt.Errorf("its bonePose %w", err)
		}
		m.BonePoses[bone] = Matrix(rest[1:])
	}
	return nil
}

func boneAt(bones []Bone, index float64) (string, error) {
	if index < 0 || index >= float64(len(bones)) {
		return "", fmt.Errorf("has the bone index %v, and there are %d bones; export the file again", index, len(bones))
	}
	return bones[int(index)].Name, nil
}

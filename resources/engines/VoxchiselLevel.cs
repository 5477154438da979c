// Put this on a level from Voxchisel, once it is in a scene. Each export replaces this file.
using System.Collections.Generic;
using UnityEngine;

public class VoxchiselLevel : MonoBehaviour
{
    [Tooltip("The layer of the plants, which nothing collides with and a ray can pick.")]
    public int plantLayer = 0;

    void Awake()
    {
        foreach (Transform node in GetComponentsInChildren<Transform>(true))
        {
            if (node.name == "VX_collider")
            {
                AddMeshCollider(node);
                node.GetComponent<Renderer>().enabled = false;
            }
            else if (node.name == "VX_plants")
            {
                AddMeshCollider(node).excludeLayers = ~0;
                node.gameObject.layer = plantLayer;
            }
            else if (node.name == "VX_box_trigger")
            {
                node.gameObject.AddComponent<BoxCollider>().isTrigger = true;
            }
            else if (node.name == "VX_sphere_trigger")
            {
                node.gameObject.AddComponent<SphereCollider>().isTrigger = true;
            }
            else if (node.name.EndsWith("_LOD0") && node.parent.GetComponent<LODGroup>() == null)
            {
                AddLevels(node.parent, node.name.Substring(0, node.name.Length - 1));
            }
        }
    }

    static MeshCollider AddMeshCollider(Transform node)
    {
        var added = node.gameObject.AddComponent<MeshCollider>();
        added.sharedMesh = node.GetComponent<MeshFilter>().sharedMesh;
        return added;
    }

    static void AddLevels(Transform parent, string prefix)
    {
        var renderers = new List<Renderer>();
        foreach (Transform child in parent)
        {
            if (child.name.StartsWith(prefix) && child.TryGetComponent(out Renderer found))
            {
                renderers.Add(found);
            }
        }
        var levels = new LOD[renderers.Count];
        for (int level = 0; level < levels.Length; ++level)
        {
            // Each has cells twice as wide as the one before. The last is never culled.
            float height = level + 1 < levels.Length ? 0.4f / (1 << level) : 0;
            levels[level] = new LOD(height, new[] { renderers[level] });
        }
        parent.gameObject.AddComponent<LODGroup>().SetLODs(levels);
    }
}

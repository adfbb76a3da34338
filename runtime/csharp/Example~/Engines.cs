// Stand-ins for the little that the binding uses of each engine, so that its code for them can be tested.

#if GODOT
namespace Godot
{
    static class OS
    {
        public static bool HasFeature(string feature) => feature == "editor";
        public static string GetExecutablePath() => "/usr/bin/godot";
    }

    static class ProjectSettings
    {
        public static string GlobalizePath(string path) =>
            path.Replace("res://", System.Environment.GetEnvironmentVariable("SLIDEGEN_LIBRARIES") + "/");
    }
}
#endif

#if UNITY_EDITOR
namespace UnityEditor
{
    static class AssetDatabase
    {
        public static string GUIDToAssetPath(string guid) => guid;
    }

    namespace Build
    {
        interface IUnityLinkerProcessor
        {
            int callbackOrder { get; }
            string GenerateAdditionalLinkXmlFile(Reporting.BuildReport report, UnityLinker.UnityLinkerBuildPipelineData data);
        }
    }

    namespace Build.Reporting { sealed class BuildReport { } }
    namespace UnityLinker { sealed class UnityLinkerBuildPipelineData { } }
}
#endif

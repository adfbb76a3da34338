// Unity does not look for a link.xml in a package, so this hands it to the linker.

#if UNITY_EDITOR
using System.IO;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.UnityLinker;

namespace Slidegen
{
    sealed class LinkXml : IUnityLinkerProcessor
    {
        // The guid in link.xml.meta, which finds the file wherever the package is.
        const string Guid = "67e220d5fcc0492ebf7bac1ec36f6e26";

        public int callbackOrder => 0;

        public string GenerateAdditionalLinkXmlFile(BuildReport report, UnityLinkerBuildPipelineData data) =>
            Path.GetFullPath(AssetDatabase.GUIDToAssetPath(Guid));
    }
}
#endif

// slidegen in C#, for Unity and Godot .NET. It needs only .NET Standard 2.1 and the native library.

#nullable enable

using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using System.Xml;
using System.Xml.Linq;

namespace Slidegen
{
    /// <summary>Each call may take a while, and is safe on any thread.</summary>
    public static class Runtime
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "slidegen_runtime";
#endif

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern IntPtr slidegen_call(byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void slidegen_free(IntPtr answer);

        /// <summary>Answers any request's JSON text. An error is just an answer here.</summary>
        public static string Call(string request)
        {
            IntPtr answer = slidegen_call(Encoding.UTF8.GetBytes(request + "\0"));
            try { return Marshal.PtrToStringUTF8(answer)!; }
            finally { slidegen_free(answer); }
        }

        /// <summary>Reads the text of a pack.json.</summary>
        public static Pack ReadPack(string json)
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(json), XmlDictionaryReaderQuotas.Max);
            XElement pack = XElement.Load(reader);
            foreach (XElement level in pack.Elements("levels").Elements())
            {
                // These are a game's own, of any type, unless the level has a length in place of a par.
                bool hasLength = level.Element("par") == null && (level.Element("solution") ?? level.Element("stars") ?? level.Element("tiles")) != null;
                level.Elements().Where(key => key.Name == "length" || key.Name == "at_least")
                    .Where(key => !hasLength || key.Attribute("type")?.Value != "number").Remove();
                // So are limits of any form but slidegen's.
                level.Elements("limits").Where(limits => limits.Attribute("type")?.Value != "object" || !limits.Elements().All(IsLimit)).Remove();
                // In format 1 so are the keys of later mechanics.
                if ((level.Element("format") ?? pack.Element("format"))?.Value == "2") continue;
                var parts = level.Elements("pieces").Concat(level.Elements("doors")).Elements();
                level.Elements().Concat(parts.Elements()).Where(key => LaterKeys.Contains(key.Name.LocalName)).Remove();
                level.Elements("doors").Elements().Elements("locked_until").Remove();
            }
            return Checked<Pack>(new DataContractJsonSerializer(typeof(Pack)).ReadObject(pack.CreateReader()));
        }

        static bool IsLimit(XElement key) =>
            (key.Name == "moves" || key.Name == "seconds") && key.Attribute("type")?.Value == "number" && int.TryParse(key.Value, out _);

        static readonly string[] LaterKeys = "mechanics paint crates key needs cycle layers joined joined_until hidden_until star leave_by rough arrows portals coins".Split(' ');

        /// <summary>The level after some moves, which must be legal.</summary>
        public static Position Play(Level level, params Move[] moves) =>
            Read<Position>(Call(Write(new Request { call = "play", level = level, moves = moves })));

        /// <summary>The best way on after some moves, searching at most so many positions.</summary>
        public static Task<Hint> Hint(Level level, Move[] after, long? maxStates = null, CancellationToken token = default) =>
            Ask<Hint>(new Request { call = "hint", level = level, after = after, max_states = maxStates }, token);

        /// <summary>The pack of a recipe in TOML. It throws if the runtime has another generator version, or if it would take more bytes than maxMemory.</summary>
        public static Task<Pack> Generate(string recipe, string seed, CancellationToken token = default, int? generator = null, long? maxMemory = null) =>
            Ask<Pack>(new Request { call = "generate", recipe = recipe, seed = seed, generator = generator, max_memory = maxMemory }, token);

        /// <summary>One level of a preset, whose id is not one to avoid. It throws as Generate does.</summary>
        public static Task<NewLevel> NewLevel(string preset, string seed, string? grade = null, string? size = null, string[]? avoid = null, int? generator = null, long? maxMemory = null, CancellationToken token = default) =>
            Ask<NewLevel>(new Request { call = "new_level", preset = preset, seed = seed, grade = grade, size = size, avoid = avoid, generator = generator, max_memory = maxMemory }, token);

        static async Task<T> Ask<T>(Request request, CancellationToken token) where T : Answer
        {
            request.ticket = Guid.NewGuid().ToString();
            string text = Write(request);
            Task<string> answer = Task.Run(() => Call(text), token);
            var cancelled = new TaskCompletionSource<bool>();
            using (token.Register(() => cancelled.TrySetResult(true)))
            {
                await Task.WhenAny(answer, cancelled.Task).ConfigureAwait(false);
            }
            // Only a call that has begun can be cancelled, so this goes on until it has ended.
            while (!answer.IsCompleted)
            {
                Call(Write(new Request { call = "cancel", ticket = request.ticket }));
                await Task.WhenAny(answer, Task.Delay(10, CancellationToken.None)).ConfigureAwait(false);
            }
            token.ThrowIfCancellationRequested();
            return Read<T>(await answer.ConfigureAwait(false));
        }

        static string Write(Request request)
        {
            using var stream = new MemoryStream();
            new DataContractJsonSerializer(typeof(Request)).WriteObject(stream, request);
            return Encoding.UTF8.GetString(stream.ToArray());
        }

        static T Read<T>(string json) where T : Answer
        {
            using var stream = new MemoryStream(Encoding.UTF8.GetBytes(json));
            return Checked<T>(new DataContractJsonSerializer(typeof(T)).ReadObject(stream));
        }

        static T Checked<T>(object? read) where T : Answer
        {
            var answer = (T)read!;
            return answer.error == null ? answer : throw new SlidegenException(answer.error);
        }
    }

    public sealed class SlidegenException : Exception
    {
        public SlidegenException(string message) : base(message) { }
    }

    // Fields have the names of their keys. One that a kind lacks is null.

    [DataContract] public class Answer { [DataMember] public string? error; }

    [DataContract]
    public sealed class Pack : Answer
    {
        [DataMember] public int format;
        [DataMember] public string? name;
        [DataMember] public bool incomplete;
        [DataMember] public Chapter[]? chapters;
        [DataMember] public Level[] levels = { };
    }

    [DataContract]
    public sealed class Level
    {
        [DataMember] public string kind = "";
        [DataMember(EmitDefaultValue = false)] public string? id, name, chapter, date, grade, thumbnail, metric, exit;
        [DataMember(EmitDefaultValue = false)] public int? format, width, height, par, length, at_least;
        [DataMember(EmitDefaultValue = false)] public string[]? mechanics;
        [DataMember(EmitDefaultValue = false)] public Stars? stars;
        [DataMember(EmitDefaultValue = false)] public Limits? limits;
        [DataMember(EmitDefaultValue = false)] public Cell[]? blockers, outside, gates, rough, coins;
        [DataMember(EmitDefaultValue = false)] public Piece[]? pieces;
        [DataMember(EmitDefaultValue = false)] public Mark[]? goals, doors, walls, holes, paint, arrows, portals;
        [DataMember(EmitDefaultValue = false)] public Crate[]? crates;
        [DataMember(EmitDefaultValue = false)] public Move[]? solution;
        [DataMember(EmitDefaultValue = false)] public int[]? tiles, target;
        [DataMember(EmitDefaultValue = false)] public string? motion, edge, moves, givens, answer;
    }

    [DataContract] public sealed class Chapter { [DataMember] public string name = ""; }
    [DataContract] public sealed class Stars { [DataMember] public int three, two, one; }
    [DataContract] public sealed class Limits { [DataMember(EmitDefaultValue = false)] public int? moves, seconds; }
    [DataContract] public class Cell { [DataMember] public int x, y; }

    /// <summary>A goal, a door, a wall, a hole, a painted cell, an arrow or a portal.</summary>
    [DataContract]
    public sealed class Mark : Cell
    {
        [DataMember(EmitDefaultValue = false)] public string? piece, colour, side, cycle, way;
        [DataMember(EmitDefaultValue = false)] public int? length, locked_until, to_x, to_y;
        [DataMember(EmitDefaultValue = false)] public string[]? needs;
        [DataMember(EmitDefaultValue = false)] public bool star;
    }

    [DataContract]
    public sealed class Crate
    {
        [DataMember] public Cell[] cells = { };
        [DataMember(EmitDefaultValue = false)] public int locked_until;
        [DataMember(EmitDefaultValue = false)] public string[]? needs;
    }

    [DataContract]
    public sealed class Piece
    {
        [DataMember] public string id = "";
        [DataMember] public Cell[] cells = { };
        [DataMember(EmitDefaultValue = false)] public string? type, axis, colour, key, cycle, joined;
        [DataMember(EmitDefaultValue = false)] public int locked_until, joined_until, hidden_until, leave_by;
        [DataMember(EmitDefaultValue = false)] public string[]? needs, layers;
        [DataMember(EmitDefaultValue = false)] public bool star;
    }

    /// <summary>A piece and its path, a tilt's path alone, or a Sudoku's cell and digit.</summary>
    [DataContract]
    public sealed class Move
    {
        [DataMember(EmitDefaultValue = false)] public string? piece, path;
        [DataMember(EmitDefaultValue = false)] public int? cell, digit;

        public override string ToString() => path == null ? $"{cell}={digit}" : $"{piece} {path}".Trim();
    }

    [DataContract]
    public sealed class Position : Answer
    {
        [DataMember] public bool won;
        [DataMember] public int count;
        [DataMember] public Piece[] pieces = { };
        [DataMember] public Mark[]? doors;
        [DataMember] public Crate[]? crates;
        [DataMember] public Cell[]? coins;
        [DataMember] public Move[] legal = { };
        [DataMember] public int[]? tiles;
        [DataMember] public string? grid;
    }

    /// <summary>It has moves if its status is "solved", and else a reason.</summary>
    [DataContract]
    public sealed class Hint : Answer
    {
        [DataMember] public string status = "";
        [DataMember] public string? reason;
        [DataMember] public Move[]? moves;
        [DataMember] public int? to_go, undo, at_least;
        [DataMember] public bool shortest;
    }

    /// <summary>It has a level if its status is "solved", and else a reason.</summary>
    [DataContract]
    public sealed class NewLevel : Answer
    {
        [DataMember] public string status = "";
        [DataMember] public string? reason;
        [DataMember] public Level? level;
        [DataMember] public int generator;
    }

    [DataContract]
    sealed class Request
    {
        [DataMember(EmitDefaultValue = false)] public string? call, ticket, recipe, seed, preset, grade, size;
        [DataMember(EmitDefaultValue = false)] public string[]? avoid;
        [DataMember(EmitDefaultValue = false)] public int? generator;
        [DataMember(EmitDefaultValue = false)] public Level? level;
        [DataMember(EmitDefaultValue = false)] public Move[]? moves, after;
        [DataMember(EmitDefaultValue = false)] public long? max_states, max_memory;
    }
}

# Writes built_in_files.cpp, which holds each JSON file and script under FOLDER as a string.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*.json ${FOLDER}/*.script)
list(SORT paths)
set(rows "")
foreach(path IN LISTS paths)
    file(READ ${FOLDER}/${path} text)
    string(APPEND rows "        {\"game/${path}\", R\"file(${text})file\"},\n")
endforeach()
file(WRITE built_in_files.cpp "#include \"content/screens/built_in_files.hpp\"

std::span<const dogear::BuiltInFile> dogear::built_in_files() {
    static constexpr BuiltInFile files[] = {\n${rows}    };
    return files;
}
")

def größe(wörter):
    if not wörter:
        return 0
    länge = len(wörter[0])
    return länge + größe(wörter[1:])


print("Größe:", größe(["süß", "café", "niño", "λόγος"]))

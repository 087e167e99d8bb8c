def permutations(letters):
    if len(letters) == 1:
        yield letters
        return
    for i, first in enumerate(letters):
        for rest in permutations(letters[:i] + letters[i + 1 :]):
            yield first + rest


print(list(permutations("abc")))

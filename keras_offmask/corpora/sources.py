"""Where each public file comes from, pinned by commit and SHA-256."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """Files in one folder of a GitHub repository."""

    repository: str
    commit: str
    sha256: dict[str, str]
    folder: str = ""
    # Set where the files are published inside an archive, which the user has to unpack.
    archive: str | None = None


# Keyed by the name of the subfolder that holds the files in the data folder.
SOURCES = {
    "olid": Source(
        repository="idontflow/OLID",
        commit="66fa62b22d57965986884d6b1491da2aed452f07",
        sha256={
            "labels-levela.csv": (
                "81e61a1d5eff67b048d8ae3fd8b5a6bcc7259c7e05a2ddfd1ca62d77f3e48626"
            ),
            "olid-training-v1.0.tsv": (
                "907e186e75876f1a77aeff72c97c988bdcd533493926567f7206da6f82f45ae9"
            ),
            "testset-levela.tsv": (
                "6ba3269424e3373fc8bb9fc05c884a4545c7699c8a1386bbf5b282478af238a9"
            ),
        },
    ),
    "hateval": Source(
        repository="cardiffnlp/tweeteval",
        commit="4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66",
        folder="datasets/hate",
        sha256={
            "train_labels.txt": (
                "4e8fde025a453a25c94632794254131dedeac4e57228ad64157c41571cc88f71"
            ),
            "train_text.txt": "6572bb3a42143128a5dfa99af8debeb0668e637c34b2d1e3140dac47316fe2c2",
        },
    ),
    "trac1": Source(
        repository="kmi-linguistics/trac-1",
        commit="cc0ec40468e2bbe9549c30ee8d016424479cd9bf",
        folder="english",
        sha256={
            "agr_en_dev.csv": "c1aa30260f227a08db31c5ba1a8ea182670f13b3cdf16b94941685a510a3364c",
            "agr_en_train.csv": (
                "3438d44fdc1df17fa9cf20bf0330f3e266483eb2a8c24d79631b5355a1143dac"
            ),
        },
    ),
    "parsoffensive": Source(
        repository="golnaz76gh/pars-offensive-dataset",
        commit="23352e29bde40ff107ae42c501f00b249f68b32e",
        sha256={
            "ParsOffensive.xlsx": (
                "d5e6007ba4426b0f5e18b4c78e5156bbc2df782d0b756780ac63ef60748165c3"
            ),
        },
    ),
    "pars_off": Source(
        repository="KamyarDarvishi/Pars-OFF",
        commit="b9bf56663dd12d4d31f350510dd6cbf55d04d2a9",
        archive="Pars-OFF Dataset.rar",
        folder="Pars-OFF Dataset/Pars-OFF",
        sha256={
            "Pars-OFF_levela_test.csv": (
                "fb6002b0ff3c8d6c0ab869a11f93e01d6bb6e3a6346edf489fc72973cd4f0dd9"
            ),
            "Pars-OFF_levela_train.csv": (
                "41868277c675abbfb17722511cbfe01b9d69b0d39ce50a80ce2cdcd14845953a"
            ),
        },
    ),
    "persian_swear_words": Source(
        repository="amirshnll/Persian-Swear-Words",
        commit="0af4b1aa48ce08b5efafd138fc4557232d6a721d",
        sha256={
            "data.json": "5e3a92253d5c32019d022afe616af55d4cc1ed61555652f4eaef72a22292b7a5",
        },
    ),
}
